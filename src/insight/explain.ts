// All that can be said about one card, fact or question, or the solution. Each claim is a verdict of
// the prover, and what it cannot decide is listed as undecided.
import { whyLocked } from '../check/why-locked.js';
import { writeCondition } from '../model/conditions.js';
import { inPhase } from '../prove/analysis.js';
import type { Goal, Prover, Terms } from '../prove/prover.js';
import { Relations } from './relations.js';
import type { Explanation, RouteStep, Subject } from './results.js';
import { routeOf } from './route.js';
import { conditionOf, evidenceSubjects, goalOf, subjectAt } from './subjects.js';
import { whyNot } from './why-not.js';

/** `key` is that of one of `subjectsOf(kase)`. */
export function explain(prover: Prover, key: string): Explanation {
  const { kase } = prover;
  const subject = subjectAt(kase, key);
  const goal = goalOf(kase, subject);
  const condition = conditionOf(kase, subject);
  const relations = new Relations(prover);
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

/** The items for which a question is unreachable, and those for which it is undecided. */
function sortOut(
  items: string[],
  isReachable: (item: string) => boolean | 'undecided',
): [string[], string[]] {
  const verdicts = items.map(isReachable);
  const those = (verdict: false | 'undecided') => items.filter((_, index) => verdicts[index] === verdict);
  return [those(false), those('undecided')];
}

/** A card that every play needs is on the route too, so no other has to be tried. */
function needsOf(prover: Prover, subject: Subject, route: RouteStep[]) {
  const goal = goalOf(prover.kase, subject);
  const cards = route.flatMap((step) => step.cards).filter((id) => id !== subject.id);
  const [needs, needsUndecided] = sortOut(cards, (id) => prover.reach(goal, { without: [id] }).reachable);
  return { needs, needsUndecided };
}

function neededFor(prover: Prover, { kind, id = '' }: Subject) {
  const { kase } = prover;
  const isDealt = kind === 'card' && kase.cards.some((card) => card.id === id && card.kind !== 'person');
  const keys = isDealt ? evidenceSubjects(kase).map(({ key }) => key) : [];
  const [neededFor, neededForUndecided] = sortOut(keys, (key) => {
    const goal = goalOf(kase, subjectAt(kase, key));
    const withIt = prover.isReachable(goal);
    const withoutIt = withIt === false || prover.reach(goal, { without: [id] }).reachable;
    return withoutIt === false && withIt === 'undecided' ? withIt : withoutIt;
  });
  return { neededFor, neededForUndecided };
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
