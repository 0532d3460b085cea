// Where the text of a case speaks of a person. A name in plain text counts too: the person is then part
// of the story, only not in colour.
import type { Block, Card, Case, Inline } from '../model/bundle.js';
import { foldName } from '../model/names.js';
import { inlinesIn } from '../model/text.js';

interface Passage {
  /** A card, or a key of `case.yaml`. */
  place: Card | string;
  inlines: Inline[];
  /** Worked out when it is first needed. */
  searchable?: string;
}

export function isMentioned(kase: Case, person: Card): boolean {
  const others = passagesBeside(kase, person);
  return others.some(linksTo(person)) || others.some(spellsOut(person));
}

export function mentionsOf(kase: Case, person: Card): Passage['place'][] {
  const tests = [linksTo(person), spellsOut(person)];
  const passages = passagesBeside(kase, person).filter((one) => tests.some((test) => test(one)));
  return passages.map(({ place }) => place);
}

function linksTo({ number }: Card): (passage: Passage) => boolean {
  return ({ inlines }) =>
    inlines.some((one) => typeof one !== 'string' && one.type === 'mention' && one.number === number);
}

function spellsOut({ title }: Card): (passage: Passage) => boolean {
  const name = wordsOf(title);
  const parts = name.split('-').filter((part) => part !== '');
  return (passage) => {
    passage.searchable ??= searchableText(passage);
    const text = passage.searchable;
    return parts.every((part) => text.includes(part)) && wordsOf(text).includes(name);
  };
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

const passagesByCase = new WeakMap<Case, Passage[]>();

function passagesBeside(kase: Case, person: Card): Passage[] {
  const passages = passagesByCase.get(kase) ?? passagesOf(kase);
  passagesByCase.set(kase, passages);
  return passages.filter(({ place }) => place !== person);
}

function passagesOf(kase: Case): Passage[] {
  const line = (children: Inline[] = []): Block => ({ type: 'paragraph', children });
  const settings = {
    intro: kase.intro,
    accusation: kase.accusation?.text ?? [],
    questions: [
      ...kase.questions.flatMap(({ ask, options = [] }) => [ask, ...options].map(line)),
      ...kase.solution.answers.flatMap(({ answer, explanation = [] }) => [line(answer), ...explanation]),
    ],
    misses: kase.misses?.text ?? [],
    ratings: kase.ratings.flatMap(({ text }) => text),
  };
  return [
    ...Object.entries(settings).map(([place, blocks]) => ({ place, inlines: inlinesIn(blocks) })),
    ...kase.cards.map((card) => ({
      place: card,
      inlines: inlinesIn([
        line([card.title]),
        line(card.front),
        ...card.text,
        ...(card.otherwise ?? []),
        ...(card.hints ?? []).map(line),
      ]),
    })),
  ];
}
