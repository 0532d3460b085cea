import { diagnostic } from '../../diagnostics/diagnostic.js';
import { keyOf } from '../../prove/graph/graph.js';
import { type Lint, named, sitesByCard, spanOf } from './lint.js';
import { findPlay } from './plays.js';

export const paidCardDiscarded: Lint = ({ model, origins }, prover) =>
  [...sitesByCard(model, 'discard')]
    .filter(([card]) => card.cost > 0)
    .flatMap(([card, sites]) => {
      // A discarded card cannot be read, so a play with both has read it first.
      const play = findPlay(prover, [keyOf.read(card.id), keyOf.discarded(card.id)]);
      if (!play) return [];
      const message = `${named(card)} can be discarded after it was read, and then the hourglasses on the table count fewer actions than were spent.`;
      return diagnostic('paid-card-discarded', origins.card(card.id, 'cost'), message, {
        subject: card.id,
        play,
        related: sites.map((site) => ({
          ...spanOf(origins, site, 'discard'),
          message: `${named(site.card)} discards it.`,
        })),
        hint: `Discard it only while it is unread, in a branch with "if: not ${card.id}", or lock it instead.`,
      });
    });
