// `check` asks fewer questions than `analyze`, and must come to the same findings.
import { proveCase } from '../../src/check/proof.js';
import { DEFAULT_LIMIT, Prover } from '../../src/prove/prover.js';

export function compareFindings({ kase, truth, locks, expect }) {
  const { findings } = proveCase({ kase, earlier: [], claims: [], limit: DEFAULT_LIMIT });
  const doors = findings.filter(({ code }) => code === 'soft-lock');
  const known = truth.cards.map(({ id }) =>
    severityOf(truth, locks.get(`read ${id}`), locks.get(`choose ${id}`)),
  );
  const given = truth.cards.map(({ id }) => doors.find(({ subject }) => subject === id)?.severity);
  expect('severities', given, known);
  const prover = new Prover(kase);
  for (const { play } of doors) {
    const lost = truth.lostByLastOf(play);
    expect(
      `cards lost by ${play}`,
      prover.cardsLostBy(truth.cards, play).map(({ id }) => id),
      truth.cards.filter((_, bit) => lost & (1 << bit)).map(({ id }) => id),
    );
  }
  const isUnsolvable = findings.some(({ code }) => code === 'unsolvable');
  expect('unsolvable', isUnsolvable, truth.par('solution') === null);
}

function severityOf({ cards }, byRead = 0, byChoice = 0) {
  const solution = 1 << cards.length;
  if (cards.some((card, bit) => card.essential && (byRead | byChoice) & (1 << bit))) return 'error';
  if (byRead & solution) return 'warning';
  return byRead || byChoice & solution ? 'note' : undefined;
}
