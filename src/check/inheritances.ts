// The inheritances of a case: the sets of carried facts with which the cases before it can end.
import type { Case, Condition } from '../model/bundle.js';
import { type Logic, logicOf, teachersOf } from '../model/logic/index.js';
import { Prover } from '../prove/prover.js';
import { handedOn, legalMoves, replay, startGame } from '../runtime/game.js';
import { namesTested } from './conditions.js';
import type { Study } from './study.js';

export interface Inheritances {
  /** Each in the order of `carry`, and the smallest first. There is always one. */
  sets: string[][];
  /** False if the search reached its limit, so that there may be more. */
  isComplete: boolean;
}

const NONE: Inheritances = { sets: [[]], isComplete: true };

export function inheritancesOf({ earlier, limit }: Study): Inheritances {
  return earlier.reduce((before, kase) => endingsOf(kase, before, limit), NONE);
}

export function carriedFactsTaught(logic: Logic): string[] {
  return logic.carry.filter((fact) => teachersOf(logic, fact).length > 0);
}

/** Sorts inheritances into those that the case cannot tell apart. */
export function sortByEffect(logic: Logic, sets: string[][], alsoAsked: string[] = []): string[][][] {
  const alike = new Map<string, string[][]>();
  for (const set of sets) {
    const key = set.filter((fact) => namesTested(logic).has(fact) || alsoAsked.includes(fact)).join();
    alike.set(key, [...(alike.get(key) ?? []), set]);
  }
  return [...alike.values()];
}

/** Every later case of a pack asks for the same endings, so the last answer for each case is kept. */
const known = new WeakMap<Case, { question: string; endings: Inheritances }>();

function endingsOf(kase: Case, before: Inheritances, limit: number): Inheritances {
  const question = JSON.stringify([before, limit]);
  const last = known.get(kase);
  const endings = last?.question === question ? last.endings : findEndings(kase, before, limit);
  known.set(kase, { question, endings });
  return endings;
}

function findEndings(kase: Case, before: Inheritances, limit: number): Inheritances {
  const logic = logicOf(kase);
  const found = new Map<string, string[]>();
  let { isComplete } = before;
  for (const alike of sortByEffect(logic, before.sets)) {
    // Whatever else they hold makes no difference to the play, and is simply passed on.
    const carried = alike[0]?.filter((fact) => namesTested(logic).has(fact)) ?? [];
    const own = endingsFrom(new Prover(kase, limit, { carried }));
    isComplete &&= own.isComplete;
    for (const inherited of alike) {
      for (const ending of own.sets) {
        const set = logic.carry.filter((fact) => inherited.includes(fact) || ending.includes(fact));
        found.set(set.join(), set);
      }
    }
  }
  return { sets: [...found.values()].sort((a, b) => a.length - b.length), isComplete };
}

/** Settles one fact after another, and leaves a branch as soon as no play can end so. */
function endingsFrom(prover: Prover): Inheritances {
  const { kase, carried } = prover;
  const logic = logicOf(kase);
  const open = carriedFactsTaught(logic).filter((fact) => !carried.includes(fact));
  let isComplete = true;
  let partial: Condition[][] = [[]];
  for (const fact of open) {
    const longer = partial.flatMap((tests) => [
      [...tests, { not: { fact } }],
      [...tests, { fact }],
    ]);
    partial = longer.filter((tests) => {
      const canEnd = prover.canBeIn({ all: tests }, { mayEnd: true });
      if (canEnd === 'undecided') isComplete = false;
      return canEnd === true;
    });
  }
  const sets = partial.map((tests) => tests.flatMap((test) => ('fact' in test ? [test.fact] : [])));
  return { sets: isComplete ? sets : [...sets, quickestEnding(kase, carried)], isComplete };
}

/** One ending that takes no search. */
function quickestEnding(kase: Case, carried: readonly string[]): string[] {
  let state = startGame(kase, carried);
  while (!state.over && state.choices.length > 0) {
    state = replay(kase, legalMoves(kase, state).slice(0, 1), state).state;
  }
  return handedOn(kase, state);
}
