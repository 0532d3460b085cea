// All that can be said about one card, fact or question, or the solution. Each claim is a verdict of
// the prover, and what it cannot decide is listed as undecided.

import type { Study } from '../../check/study.js';
import { whyLocked } from '../../check/verdicts/why-locked.js';
import { writeCondition } from '../../model/conditions.js';
import { inPhase } from '../../prove/analysis.js';
import { type Goal, Prover, type Terms } from '../../prove/prover.js';
import { neededFor, needsOf } from '../needs.js';
import type { Explanation } from '../results.js';
import { routeOf } from '../route.js';
import { conditionOf, goalOf, subjectAt } from '../subjects.js';
import { Relations } from './relations.js';
import { whyNot } from './why-not.js';

/** `key` is that of one of `subjectsOf(kase)`. */
export function explain({ kase, limit }: Study, key: string): Explanation {
  const prover = new Prover(kase, limit);
  const subject = subjectAt(kase, key);
  const goal = goalOf(kase, subject);
  const condition = conditionOf(kase, subject);
  const relations = new Relations(kase);
  const { reachable, par, play = null } = prover.cheapest(goal);
  const route = play ? routeOf(kase, play) : [];
  return {
    case: kase.id,
    subject,
    condition: condition ? writeCondition(condition) : null,
    reachable,
    par,
    play,
    route,
    ...inPhase(prover, () => needsOf(prover, subject, route)),
    hours: play && kase.hours.length > 0 ? inPhase(prover, () => hoursOf(prover, goal)) : null,
    comesFrom: relations.comesFrom(subject),
    leadsTo: relations.leadsTo(key),
    ...inPhase(prover, () => neededFor(prover, subject)),
    ...inPhase(prover, () => doorsOf(prover, goal)),
    whyNot: reachable === false ? inPhase(prover, () => whyNot(prover, relations, subject)) : [],
  };
}

function hoursOf(prover: Prover, goal: Goal): Explanation['hours'] {
  const { hours } = prover.kase;
  const firstThatHolds = (order: number[], termsAt: (hour: number) => Terms) => {
    // The last of them always holds, since the goal is reachable.
    let [low, high] = [0, order.length - 1];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const { reachable } = prover.reach(goal, termsAt(order[middle] ?? 0));
      if (reachable === 'undecided') return null;
      if (reachable) high = middle;
      else low = middle + 1;
    }
    return hours[order[low] ?? 0] ?? null;
  };
  const order = [...hours.keys()];
  return {
    earliest: firstThatHolds(order, (byHour) => ({ byHour })),
    last: firstThatHolds(order.toReversed(), (notBefore) => ({ notBefore })),
  };
}

function doorsOf(prover: Prover, goal: Goal) {
  const { found, undecided } = prover.softLocks(goal);
  const shutBy = found.map((lock) => ({ ...lock, reason: `${whyLocked(prover, goal, lock.play).text}.` }));
  return { shutBy, shutByUndecided: undecided };
}
