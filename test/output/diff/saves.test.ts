// The verdict on old saves, against saving and loading every game of small random cases.
import { expect, it } from 'vitest';
import { diffCases } from '../../../src/output/diff/diff.js';
import { legalMoves, replay, startGame } from '../../../src/runtime/game.js';
import { loadGame, saveGame } from '../../../src/runtime/saves.js';
import { blankCard, dice, randomCase } from '../../prove/random-case.mjs';

const CASES = Number(process.env.DIFF_CASES ?? 120);
const MOST_CARDS = 6;

const EDITS = {
  budget: (kase, _, roll) => {
    kase.actions &&= kase.actions + roll.pick([-1, 1, 2]);
  },
  unlock: (kase) => delete kase.cards.find(({ requires }) => requires)?.requires,
  lock: (kase, card, roll) => {
    if (!card.number.endsWith('.1')) card.requires = { card: roll.pick(kase.cards).id };
  },
  'no effects': (_, card) => {
    card.effects = {};
  },
  'new card': (kase, card, roll) => {
    const effects = roll.pick([
      {},
      { learn: ['f0'] },
      { take: [roll.pick(kase.cards).id] },
      { discard: [{ card: roll.pick(kase.cards).id }] },
    ]);
    kase.cards.push({ ...blankCard(99), effects });
    const [key, target] = roll.chance(0.7) ? ['take', 'c99'] : ['open', { card: 'c99' }];
    card.effects[key] = [...(card.effects[key] ?? []), target];
  },
};

const loads = (before, after, state) => loadGame(after, saveGame(state, before)).ok;

function allLoad(before, after, state = startGame(before)) {
  const moves = state.over ? ['answer 1 1 Yes'] : legalMoves(before, state);
  const next = state.answers.length > 0 ? [] : moves.map((move) => replay(before, [move], state).state);
  return next.length === 0 ? loads(before, after, state) : next.every((one) => allLoad(before, after, one));
}

it('says that old saves load exactly when every one does', () => {
  const seen = new Set();
  for (let seed = 0; seed < CASES; seed++) {
    const [before, roll] = [randomCase(seed, MOST_CARDS), dice(seed)];
    const after = structuredClone(before);
    const edit = roll.pick(Object.keys(EDITS));
    EDITS[edit](after, roll.pick(after.cards.filter(({ kind }) => kind !== 'person')), roll);
    const studies = [before, after].map((kase) => [{ kase, earlier: [], limit: 200_000 }]);
    const [{ saves }] = diffCases(...studies);
    seen.add(`${edit}: ${saves.load}`);
    if (saves.load) expect([saves.load, allLoad(before, after)], `seed ${seed}`).toEqual([true, true]);
    else expect(loads(before, after, replay(before, saves.play).state), `seed ${seed}`).toBe(false);
  }
  const both = ['budget', 'lock', 'unlock', 'no effects', 'new card'].flatMap((edit) => [
    `${edit}: true`,
    `${edit}: false`,
  ]);
  expect([...seen]).toEqual(expect.arrayContaining(both));
});
