// A deduction is a state of the game, which may come and go, so it has a route but no soft-locks.
import { namesIn } from '../../check/conditions.js';
import { namesOutOfReach } from '../../check/lints/plays.js';
import { listOf, quote } from '../../check/phrases.js';
import { Provers } from '../../check/provers.js';
import type { Study } from '../../check/study.js';
import type { Condition } from '../../model/bundle.js';
import type { Explanation, Subject } from '../results.js';
import { routeOf } from '../route.js';

export function explainDeduction(study: Study, subject: Subject, condition: Condition): Explanation {
  const { kase } = study;
  const provers = Provers.of(study, namesIn(condition));
  const { reachable, par, play = null, carried } = provers.best((prover) => prover.cheapestState(condition));
  const route = play ? routeOf(kase, play, carried) : [];
  return {
    case: kase.id,
    subject,
    condition: quote(kase, condition),
    reachable,
    par,
    play,
    ...(carried && { carried }),
    route,
    needs: [],
    needsUndecided: [],
    hours: null,
    comesFrom: [],
    leadsTo: [],
    neededFor: [],
    neededForUndecided: [],
    shutBy: [],
    shutByUndecided: [],
    whyNot: reachable === false ? [{ message: whyNever(provers, condition) }] : [],
  };
}

function whyNever(provers: Provers, condition: Condition): string {
  const lost = namesOutOfReach(provers, condition);
  return lost.length > 0 ? `No play gets ${listOf(lost, 'or')}.` : 'Its parts never hold together.';
}
