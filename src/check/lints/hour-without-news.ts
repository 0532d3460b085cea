import { diagnostic } from '../../diagnostics/diagnostic.js';
import { indexOf } from '../../model/cards.js';
import type { Lint } from './lint.js';

export const hourWithoutNews: Lint = ({ model, origins }) => {
  const silent = model.hours.filter((_, hour) => indexOf(model).newsAt(hour).length === 0);
  if (silent.length === 0 || silent.length === model.hours.length) return [];
  const which = silent.length === 1 ? `Hour ${silent[0]} has` : `Hours ${silent.join(', ')} have`;
  return [
    diagnostic('hour-without-news', origins.case('hours'), `${which} no news card, though other hours do.`, {
      hint: 'Players keep time by the news. Add a card with "kind: news" and that "time", even if nothing happens.',
    }),
  ];
};
