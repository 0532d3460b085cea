// A goal needs a card if no play would meet it with that card taken out of the box. Persons are in play
// whatever players do, so they do not count.

import type { Provers } from '../check/provers.js';
import type { Case } from '../model/bundle.js';
import { cardIn, logicOf } from '../model/logic/index.js';
import type { Goal } from '../prove/prover.js';
import type { Explanation, RouteStep, Subject } from './results.js';
import { evidenceSubjects, goalOf, subjectAt } from './subjects.js';

/** A card that every play needs is on the route too, so no other has to be tried. */
export function needsOf(
  provers: Provers,
  goal: Goal,
  subject: Subject,
  route: RouteStep[],
): Pick<Explanation, 'needs' | 'needsUndecided'> {
  const { kase } = provers;
  const cards = route.flatMap((step) => step.cards).filter((id) => id !== subject.id && !isPerson(kase, id));
  const [needs, needsUndecided] = sortOut(cards, (id) => provers.isReachable(goal, { without: [id] }));
  return { needs, needsUndecided };
}

export function neededFor(
  provers: Provers,
  { kind, id = '' }: Subject,
): Pick<Explanation, 'neededFor' | 'neededForUndecided'> {
  const { kase } = provers;
  const keys = kind === 'card' && !isPerson(kase, id) ? evidenceSubjects(kase).map(({ key }) => key) : [];
  const [neededFor, neededForUndecided] = sortOut(keys, (key) => {
    const goal = goalOf(kase, subjectAt(kase, key));
    const withIt = provers.isReachable(goal);
    const withoutIt = withIt === false || provers.isReachable(goal, { without: [id] });
    return withoutIt === false && withIt === 'undecided' ? withIt : withoutIt;
  });
  return { neededFor, neededForUndecided };
}

function isPerson(kase: Case, id: string): boolean {
  return cardIn(logicOf(kase), id).kind === 'person';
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
