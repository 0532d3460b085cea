import type { Case } from '../../model/bundle.js';
import { atomsOf } from '../../model/conditions.js';
import { type CardLogic, logicOf, sourcesOn } from '../../model/logic/index.js';
import { keyOf } from '../../prove/graph/graph.js';
import { Prover } from '../../prove/prover.js';
import { type Finding, relatedTo } from '../finding.js';
import { nameOf } from '../phrases.js';
import { findPlay } from './plays.js';

export function lockedCardTaken({ kase, limit }: Prover): Finding[] {
  const logic = logicOf(kase);
  const takersOf = (id: string) => sourcesOn(logic, { card: id }, 'take');
  const taken = logic.cards.filter((card) => takersOf(card.id).length > 0 && hasLockOnOthers(card));
  if (taken.length === 0) return [];
  const prover = new Prover(withAlarms(kase, new Set(taken.map(({ id }) => id))), limit);
  return taken.flatMap(({ id }): Finding | [] => {
    const play = findPlay(prover, [keyOf.fact(alarmOf(id))]);
    if (!play) return [];
    return {
      code: 'locked-card-taken',
      subject: id,
      path: ['requires'],
      message: `${nameOf(kase, { id })} can be taken while it is still locked, so one card tells players to read it and its warning sign tells them not to.`,
      play,
      related: relatedTo(kase, takersOf(id)),
      hint: 'Use "open" to keep the lock, put the "take" in a branch that tests it, or remove the lock.',
    };
  });
}

/** A branch sees its own card as read and a lock does not, so an alarm cannot stand in for a lock on itself. */
function hasLockOnOthers({ id, guard }: CardLogic): boolean {
  return guard !== undefined && !atomsOf(guard).some((atom) => 'card' in atom && atom.card === id);
}

/** No name of a designer's has a `#`. */
function alarmOf(id: string): string {
  return `#${id}`;
}

/**
 * The same game, in which each of these cards teaches a fact if it is revealed while locked. Reading,
 * choosing and the news all respect a lock, so only a `take` can set that off.
 */
function withAlarms(kase: Case, watched: Set<string>): Case {
  const cards = kase.cards.map((card) => {
    if (!card.requires || !watched.has(card.id)) return card;
    const alarm = { if: { not: card.requires }, effects: { learn: [alarmOf(card.id)] } };
    return { ...card, branches: [...card.branches, alarm] };
  });
  return { ...kase, cards, facts: [...kase.facts, ...[...watched].map((id) => ({ id: alarmOf(id) }))] };
}
