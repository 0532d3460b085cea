import { diagnostic } from '../../diagnostics/diagnostic.js';
import { byNumber, indexOf } from '../../model/cards.js';
import { type Lint, named } from './lint.js';

/** The rules reveal an hour's news in source order, and a table can only go by the printed numbers. */
export const newsOutOfOrder: Lint = ({ model, origins }) =>
  model.hours.flatMap((label, hour) => {
    const news = indexOf(model).newsAt(hour);
    return news.flatMap((card, place) => {
      const previous = news[place - 1];
      if (!previous || byNumber(previous, card) < 0) return [];
      const message = `At hour ${label}, ${named(card)} is revealed after ${named(previous)}, but players who go by the numbers will read it first.`;
      return diagnostic('news-out-of-order', origins.card(card.id, 'number'), message, {
        subject: card.id,
        hint: 'Swap their numbers, or the order in which they are written.',
      });
    });
  });
