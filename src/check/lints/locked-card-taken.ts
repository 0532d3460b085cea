import { diagnostic } from '../../diagnostics/diagnostic.js';
import type { Card, Case } from '../../model/bundle.js';
import { atomsOf } from '../../model/conditions.js';
import { keyOf } from '../../prove/graph/graph.js';
import { Prover } from '../../prove/prover.js';
import { type Lint, named, sitesByCard, spanOf } from './lint.js';
import { findPlay } from './plays.js';

/** By the prover of the case itself, which lasts for as long as its logic does. */
const alarmProvers = new WeakMap<Prover, Prover>();

export const lockedCardTaken: Lint = ({ model, origins }, plain) => {
  const taken = [...sitesByCard(model, 'take')].filter(([card]) => hasLockOnOthers(card));
  if (taken.length === 0) return [];
  const watched = new Set(taken.map(([card]) => card));
  const prover = alarmProvers.get(plain) ?? new Prover(withAlarms(model, watched), plain.limit);
  alarmProvers.set(plain, prover);
  return taken.flatMap(([card, sites]) => {
    const play = findPlay(prover, [keyOf.fact(alarmOf(card))]);
    if (!play) return [];
    const message = `${named(card)} can be taken while it is still locked, so one card tells players to read it and its warning sign tells them not to.`;
    return diagnostic('locked-card-taken', origins.card(card.id, 'requires'), message, {
      subject: card.id,
      play,
      related: sites.map((site) => ({
        ...spanOf(origins, site, 'take'),
        message: `${named(site.card)} takes it.`,
      })),
      hint: 'Use "open" to keep the lock, put the "take" in a branch that tests it, or remove the lock.',
    });
  });
};

/** A branch sees its own card as read and a lock does not, so an alarm cannot stand in for a lock on itself. */
function hasLockOnOthers({ id, requires }: Card): boolean {
  return requires !== undefined && !atomsOf(requires).some((atom) => 'card' in atom && atom.card === id);
}

/** No name of a designer's has a `#`. */
function alarmOf(card: Card): string {
  return `#${card.id}`;
}

/**
 * The same game, in which each of these cards teaches a fact if it is revealed while locked. Reading,
 * choosing and the news all respect a lock, so only a `take` can set that off.
 */
function withAlarms(kase: Case, watched: Set<Card>): Case {
  const cards = kase.cards.map((card) => {
    if (!card.requires || !watched.has(card)) return card;
    const alarm = { if: { not: card.requires }, effects: { learn: [alarmOf(card)] } };
    return { ...card, branches: [...card.branches, alarm] };
  });
  return { ...kase, cards, facts: [...kase.facts, ...[...watched].map((card) => ({ id: alarmOf(card) }))] };
}
