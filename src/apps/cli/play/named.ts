// Players know a card by what it shows, not by its id: "accuse Len Tuckett", "read mill pond".
import { foldName } from '../../../model/names.js';
import { plainText } from '../../../model/text.js';
import type { CardView } from '../../../runtime/view.js';

/** The items with a name that has all of `words` in a row. A name that is matched whole shuts the others out. */
export function named<T>(items: T[], namesOf: (item: T) => string[], words: string): T[] {
  const wanted = `-${asTyped(words)}-`;
  const folded = (item: T) =>
    namesOf(item)
      .map(asTyped)
      .filter(Boolean)
      .map((name) => `-${name}-`);
  const whole = items.filter((item) => folded(item).includes(wanted));
  return whole.length > 0
    ? whole
    : items.filter((item) => folded(item).some((name) => name.includes(wanted)));
}

export function showing(cards: CardView[], words: string): CardView[] {
  return named(cards, namesOn, words);
}

function namesOn({ visible: { title = '', caption = [], location = '' }, hidden }: CardView): string[] {
  return [title, plainText(caption), location, hidden?.title ?? ''];
}

/** Not every keyboard has the accents of the case's language. */
function asTyped(words: string): string {
  return foldName(words)
    .normalize('NFD')
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, '');
}
