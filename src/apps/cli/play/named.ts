// Players know a card by what it shows, not by its id: "accuse Len Tuckett", "read mill pond".
import { foldName } from '../../../model/names.js';
import { plainText } from '../../../model/text.js';
import type { VisibleSide } from '../../../runtime/faces.js';

/** The cards that show all of `words` in a row. A name that is matched whole shuts the others out. */
export function showing<T extends { visible: VisibleSide }>(cards: T[], words: string): T[] {
  const wanted = `-${asTyped(words)}-`;
  const whole = cards.filter(({ visible }) => namesOf(visible).includes(wanted));
  if (whole.length > 0) return whole;
  return cards.filter(({ visible }) => namesOf(visible).some((name) => name.includes(wanted)));
}

function namesOf({ title = '', caption = [], location = '' }: VisibleSide): string[] {
  const names = [title, plainText(caption), location].map(asTyped);
  return names.filter(Boolean).map((name) => `-${name}-`);
}

/** Not every keyboard has the accents of the case's language. */
function asTyped(words: string): string {
  return foldName(words)
    .normalize('NFD')
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, '');
}
