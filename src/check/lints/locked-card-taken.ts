import { atomsOf, comparisonsOf } from '../../model/conditions.js';
import { type CardLogic, sourcesOn } from '../../model/logic/index.js';
import { type Finding, relatedTo } from '../finding.js';
import { nameOf } from '../phrases.js';
import type { Provers } from '../provers.js';
import { ALWAYS, alarmGoal, withAlarms } from './alarms.js';
import { findPlay } from './plays.js';

export function lockedCardTaken(provers: Provers): Finding[] {
  const { kase, logic } = provers;
  const takersOf = (id: string) => sourcesOn(logic, { card: id }, 'take');
  const taken = logic.cards.filter((card) => takersOf(card.id).length > 0 && hasLockOnOthers(card));
  if (taken.length === 0) return [];
  // Reading, choosing and the news all respect a lock, so only a `take` can set these off.
  const alarms = taken.map(({ id, guard = ALWAYS }) => ({ name: id, card: id, if: { not: guard } }));
  const watched = provers.variant(withAlarms(kase, alarms));
  return taken.flatMap(({ id }): Finding | [] => {
    const shown = findPlay(watched, alarmGoal(id));
    if (!shown) return [];
    return {
      code: 'locked-card-taken',
      subject: id,
      path: ['requires'],
      message: `${nameOf(kase, { id })} can be taken while it is still locked, so one card tells players to read it and its warning sign tells them not to.`,
      ...shown,
      related: relatedTo(kase, takersOf(id)),
      hint: 'Use "open" to keep the lock, put the "take" in a branch that tests it, or remove the lock.',
    };
  });
}

/** A branch sees its own card as read and its price as paid, so an alarm cannot stand in for a lock on those. */
function hasLockOnOthers({ id, guard, price }: CardLogic): boolean {
  if (!guard || (price.tokens.length > 0 && comparisonsOf(guard).length > 0)) return false;
  return !atomsOf(guard).some((atom) => 'card' in atom && atom.card === id);
}
