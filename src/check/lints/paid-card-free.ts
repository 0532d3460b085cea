import { diagnostic } from '../../diagnostics/diagnostic.js';
import { keyOf } from '../../prove/graph/graph.js';
import { type Lint, named, sitesByCard, spanOf } from './lint.js';
import { findPlay } from './plays.js';

export const paidCardFree: Lint = ({ model, origins }, prover) =>
  [...sitesByCard(model, 'take', 'choose')]
    .filter(([card]) => card.cost > 0)
    .flatMap(([card, sites]) => {
      const play = findPlay(prover, [keyOf.read(card.id)], { neverPaid: [card.id] });
      if (!play) return [];
      const related = sites.map((site) => {
        const key = site.effects.take?.includes(card.id) ? 'take' : 'choose';
        return {
          ...spanOf(origins, site, key),
          message: `${named(site.card)} ${key === 'take' ? 'takes' : 'offers'} it.`,
        };
      });
      const message = `${named(card)} has a cost but can be had for free, and then the hourglasses on the table count more actions than were spent.`;
      return diagnostic('paid-card-free', origins.card(card.id, 'cost'), message, {
        subject: card.id,
        play,
        related,
        hint: 'Set its "cost" to 0, or "open" it so that players pay for it.',
      });
    });
