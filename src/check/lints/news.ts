import { byNumber } from '../../model/cards.js';
import { logicOf, newsAt } from '../../model/logic/index.js';
import type { Finding } from '../finding.js';
import { nameOf } from '../phrases.js';
import type { Provers } from '../provers.js';

export function hourWithoutNews({ kase }: Provers): Finding[] {
  const silent = kase.hours.filter((_, hour) => newsAt(logicOf(kase), hour).length === 0);
  if (silent.length === 0 || silent.length === kase.hours.length) return [];
  const which = silent.length === 1 ? `Hour ${silent[0]} has` : `Hours ${silent.join(', ')} have`;
  return [
    {
      code: 'hour-without-news',
      path: ['hours'],
      message: `${which} no news card, though other hours do.`,
      hint: 'Players keep time by the news. Add a card with "kind: news" and that "time", even if nothing happens.',
    },
  ];
}

/** The rules reveal an hour's news in source order, and a table can only go by the printed numbers. */
export function newsOutOfOrder({ kase }: Provers): Finding[] {
  return kase.hours.flatMap((label, hour) => {
    const news = newsAt(logicOf(kase), hour);
    return news.flatMap((card, place): Finding | [] => {
      const previous = news[place - 1];
      if (!previous || byNumber(previous, card) < 0) return [];
      return {
        code: 'news-out-of-order',
        subject: card.id,
        path: ['number'],
        message: `At hour ${label}, ${nameOf(kase, card)} is revealed after ${nameOf(kase, previous)}, but players who go by the numbers will read it first.`,
        hint: 'Swap their numbers, or the order in which they are written.',
      };
    });
  });
}
