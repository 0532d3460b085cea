// No move can be left out of a finding's play: what is left is illegal, or no longer shows the fault.
import { expect, test } from 'vitest';
import { proveCase } from '../../src/check/proof.js';
import { Exhaustive } from '../prove/exhaustive.mjs';
import { randomCondition } from '../prove/mechanics.mjs';
import { dice } from '../prove/random-case.mjs';
import { GENERATORS } from '../prove/small-cases.mjs';

const CASES = Number(process.env.MINIMAL_CASES ?? 40);

/** For each code: whether a legal play shows what the finding is about. */
const SHOWS = {
  'soft-lock'(truth, { severity, play: given }, play) {
    // A play that loses only something else shows another fault.
    const lost = play.at(-1) === given.at(-1) ? truth.lostByLastOf(play) & truth.lostByLastOf(given) : 0;
    const cards = truth.cards.filter((_, bit) => lost & (1 << bit));
    if (severity === 'error') return cards.some(({ essential }) => essential);
    return severity === 'note' && given.at(-1).startsWith('read')
      ? cards.length > 0
      : lost >> truth.cards.length > 0;
  },
  'paid-card-free': (truth, { subject }, play) =>
    truth.after(play).state.read.includes(subject) && !play.includes(`read ${subject}`),
  'paid-card-discarded'(truth, { subject }, play) {
    const { read, discarded } = truth.after(play).state;
    return read.includes(subject) && discarded.includes(subject);
  },
  never: (truth, { condition }, play) => truth.isIn(truth.after(play), condition),
  par: (truth, _, play) => truth.after(play).met >> truth.cards.length > 0,
};

test.each(['uniform', 'tangled', 'uniform with mechanics', 'designs'])('in %s cases', (kind) => {
  let longer = 0;
  const faults = [];
  for (let seed = 0; seed < CASES; seed++) {
    const kase = GENERATORS[kind](seed, 9);
    const claims = [
      { kind: 'never', condition: randomCondition(kase, dice(seed)) },
      { kind: 'par', from: 99, to: 99 },
    ];
    const { findings, judgements } = proveCase({ kase, earlier: [], claims, limit: 200_000 });
    const judged = claims.map((claim, index) => ({
      ...claim,
      code: claim.kind,
      play: judgements[index].play,
    }));
    const truth = new Exhaustive(kase);
    for (const finding of [...findings, ...judged].filter(({ code, play }) => play && SHOWS[code])) {
      const { code, play } = finding;
      const shows = (moves) => truth.after(moves) !== undefined && SHOWS[code](truth, finding, moves);
      const spare = play.filter((_, index) => shows(play.toSpliced(index, 1)));
      if (!shows(play) || spare.length > 0)
        faults.push(`seed ${seed}, ${code} ${finding.severity}: ${play}; spare: ${spare}`);
      if (play.length > 2) longer++;
    }
  }
  expect(faults).toEqual([]);
  expect(longer).toBeGreaterThan(CASES / 4);
});
