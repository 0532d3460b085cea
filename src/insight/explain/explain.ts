// All that can be said about one subject. Each claim is a verdict of the prover, and what it cannot
// decide is listed as undecided.
import { ALWAYS, alarmGoal, withAlarms } from '../../check/lints/alarms.js';
import { quote } from '../../check/phrases.js';
import { Provers, withCarried } from '../../check/provers.js';
import type { Study } from '../../check/study.js';
import { whyLocked } from '../../check/verdicts/why-locked.js';
import type { Goal, Terms } from '../../prove/prover.js';
import { neededFor, needsOf } from '../needs.js';
import type { Door, Explanation, Subject } from '../results.js';
import { routeOf } from '../route.js';
import { conditionOf, deductionSubjects, goalOf, subjectAt } from '../subjects.js';
import { explainDeduction } from './deduction.js';
import { cardsOfStack, particularsOf } from './particulars.js';
import { Relations } from './relations.js';
import { whyNot } from './why-not.js';

/** `key` is that of one of `subjectsOf`, `otherSubjectsOf` or `deductionSubjects`. */
export function explain(study: Study, key: string): Explanation {
  const { kase, deductions = {} } = study;
  const deduction = deductionSubjects(deductions).find((one) => one.key === key);
  const meaning = deduction && deductions[deduction.title];
  if (meaning) return explainDeduction(study, deduction, meaning);
  const subject = subjectAt(kase, key);
  const own = Provers.of(study, subject.id ? [subject.id] : []);
  const { provers, goal } = aimAt(own, subject);
  const condition = conditionOf(kase, subject);
  const relations = new Relations(own);
  const { reachable, par, play = null, carried } = provers.cheapest(goal);
  const route = play ? routeOf(kase, play, carried) : [];
  return {
    case: kase.id,
    subject,
    condition: condition ? quote(kase, condition) : null,
    reachable,
    par,
    play,
    ...(carried && { carried }),
    route,
    ...provers.inPhase(() => needsOf(provers, goal, subject, route)),
    hours:
      play && goal.length > 0 && kase.hours.length > 0 ? provers.inPhase(() => hoursOf(provers, goal)) : null,
    comesFrom: relations.comesFrom(subject),
    leadsTo: relations.leadsTo(key),
    ...own.inPhase(() => neededFor(own, subject)),
    ...provers.inPhase(() => doorsOf(provers, goal)),
    whyNot: own.inPhase(() => whyNot(own, study.earlier, relations, subject, reachable)),
    ...own.inPhase(() => particularsOf(own, study.earlier, subject)),
  };
}

/** A deck or a location is met once any of its cards is read. A token is there from the start. */
function aimAt(provers: Provers, subject: Subject): { provers: Provers; goal: Goal } {
  const { kase } = provers;
  if (subject.kind === 'token') return { provers, goal: [] };
  if (subject.kind !== 'deck' && subject.kind !== 'location') return { provers, goal: goalOf(kase, subject) };
  const alarms = cardsOfStack(kase, subject).map(({ id }) => ({ name: subject.key, card: id, if: ALWAYS }));
  return { provers: provers.variant(withAlarms(kase, alarms)), goal: alarmGoal(subject.key) };
}

function hoursOf(provers: Provers, goal: Goal): Explanation['hours'] {
  const { hours } = provers.kase;
  const firstThatHolds = (order: number[], termsAt: (hour: number) => Terms) => {
    // The last of them always holds, since the goal is reachable.
    let [low, high] = [0, order.length - 1];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const reachable = provers.isReachable(goal, termsAt(order[middle] ?? 0));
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

function doorsOf(provers: Provers, goal: Goal): Pick<Explanation, 'shutBy' | 'shutByUndecided'> {
  const doors = new Map<string | undefined, Door>();
  const open = provers.all.flatMap((prover) => {
    const { found, undecided } = prover.softLocks(goal, (move) => !doors.has(move));
    for (const lock of found) {
      doors.set(
        lock.play.at(-1),
        withCarried(prover, { ...lock, reason: `${whyLocked(prover, goal, lock.play).text}.` }),
      );
    }
    return undecided;
  });
  return {
    shutBy: [...doors.values()],
    shutByUndecided: [...new Set(open)].filter((move) => !doors.has(move)),
  };
}
