// The one lint that reads the text, and so is no part of a proof.
import type { Block, Card, Case, Inline } from '../../model/bundle.js';
import { foldName } from '../../model/names.js';
import { inlinesIn } from '../../model/text.js';
import type { Finding } from '../finding.js';

export function unmentionedPerson(kase: Case): Finding[] {
  const persons = kase.cards.filter((card) => card.kind === 'person');
  if (persons.length === 0) return [];
  const passages = passagesOf(kase);
  return persons
    .filter((person) => !isMentioned(person, passages))
    .map(({ id, title }) => ({
      code: 'unmentioned-person',
      subject: id,
      path: [],
      message: `No text in this case mentions ${title}.`,
      hint: `Write [[${id}]] where the story speaks of them, or remove the card.`,
    }));
}

interface Passage {
  card?: Card;
  inlines: Inline[];
  /** Worked out when it is first needed. */
  searchable?: string;
}

/** A name in plain text counts too: the person is then part of the story, only not in colour. */
function isMentioned(person: Card, passages: Passage[]): boolean {
  const others = passages.filter(({ card }) => card !== person);
  const isMention = (one: Inline) =>
    typeof one !== 'string' && one.type === 'mention' && one.number === person.number;
  if (others.some(({ inlines }) => inlines.some(isMention))) return true;
  const name = wordsOf(person.title);
  const parts = name.split('-').filter((part) => part !== '');
  return others.some((passage) => {
    passage.searchable ??= searchableText(passage);
    const text = passage.searchable;
    return parts.every((part) => text.includes(part)) && wordsOf(text).includes(name);
  });
}

/** Folding is slow, and changes no word of plain English but for its capitals. */
function searchableText({ inlines }: Passage): string {
  const text = inlines.filter((one) => typeof one === 'string').join(' ');
  return /[^ -~’“”–—…]/.test(text) ? wordsOf(text) : text.toLowerCase();
}

/** With a hyphen at each end, so that only whole words match. "Ada's" still holds "Ada". */
function wordsOf(text: string): string {
  return `-${foldName(text.replace(/['’]/g, ' '))}-`;
}

function passagesOf(kase: Case): Passage[] {
  const line = (children: Inline[] = []): Block => ({ type: 'paragraph', children });
  const outsideCards = [
    ...kase.intro,
    ...(kase.accusation?.text ?? []),
    ...kase.questions.flatMap(({ ask, options = [] }) => [ask, ...options].map(line)),
    ...kase.solution.answers.flatMap(({ answer, explanation = [] }) => [line(answer), ...explanation]),
    ...kase.ratings.flatMap(({ text }) => text),
  ];
  const cards = kase.cards.map((card) => ({
    card,
    inlines: inlinesIn([line([card.title]), line(card.front), ...card.text]),
  }));
  return [{ inlines: inlinesIn(outsideCards) }, ...cards];
}
