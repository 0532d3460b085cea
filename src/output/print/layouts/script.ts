// The whole case as a document to proofread, with the source beside a translation.
import type { Block, Card, Case, Inline } from '../../../model/bundle.js';
import { indexOf, isLookUp } from '../../../model/cards.js';
import { plainText } from '../../../model/text.js';
import { wordsIn } from '../../../model/word-count.js';
import { say, type WordKey } from '../../../model/words.js';
import { visibleSide } from '../../../runtime/faces.js';
import type { Part, Section } from '../booklet.js';
import { kindName } from '../cards/sides.js';
import { PAPERS } from '../options.js';
import type { Finish } from '../order.js';
import type { Press } from '../press.js';
import { spanOf } from '../sheets/boards.js';
import { wayTo } from '../solution/look-ups.js';
import { playingOrder } from './playing-order.js';

/** One card or other piece, in one language. Only the designer's words are counted. */
interface Passage {
  title: Inline[];
  aside?: string;
  written: Block[];
  /** What players read elsewhere than on the card, each under a label. */
  offCard?: { label: string; blocks: Block[] }[];
  generated?: Inline[][];
}

export async function asScript(press: Press, chosen: Card[]): Promise<Finish> {
  const { model, original, only, options } = press.order;
  const wanted = new Set(chosen.filter(({ kind }) => kind !== 'stop').map(({ id }) => id));
  const ids = playingOrder(model).filter((id) => wanted.has(id));
  const cards = (kase: Case) => ids.map((id) => cardPassage(kase, indexOf(kase).card(id)));
  const chapters: [WordKey, (kase: Case) => Passage[]][] = only
    ? [['scriptCards', cards]]
    : [
        ['scriptOpening', openingOf],
        ['scriptCards', cards],
        ['scriptClosing', closingOf],
      ];

  let count = 0;
  const sections = chapters.map(([key, passagesOf]): Section => {
    const sources = original ? passagesOf(original) : [];
    const parts = passagesOf(model).map((passage, index): Part => {
      count += wordsOf(passage);
      const source = original &&
        sources[index] && [{ ...columnOf(original, sources[index]), language: languageOf(original) }];
      return {
        kind: 'passage',
        columns: [...(source ?? []), { ...columnOf(model, passage), language: languageOf(model) }],
      };
    });
    return { heading: say(model, key), parts };
  });
  const pdf = await press.setSheets('script.pdf', 'booklet', {
    paper: PAPERS[options.paper],
    heading: say(model, 'scriptTitle'),
    case: model.title,
    warning: `${say(model, 'scriptWords', { count })}. ${say(model, 'solutionWarning')}`,
    sections: sections.filter(({ parts }) => parts.length > 0),
  });
  return async () => new Map(pdf ? [[only ? 'reprint-script.pdf' : 'script.pdf', pdf]] : []);
}

function languageOf({ language }: Case): string {
  return /^[a-z]{2,3}(?![a-z])/.exec(language?.toLowerCase() ?? '')?.[0] ?? 'en';
}

function wordsOf({ written, offCard = [] }: Passage): number {
  return wordsIn([...written, ...offCard.flatMap(({ blocks }) => blocks)]);
}

function columnOf(kase: Case, passage: Passage) {
  const { title, aside, written, offCard = [], generated = [] } = passage;
  const words = say(kase, 'scriptWords', { count: wordsOf(passage) });
  const labelled = offCard.flatMap(({ label, blocks }) => [
    line({ type: 'strong', children: [label] }),
    ...blocks,
  ]);
  const blocks = [...written, ...labelled];
  return { title, aside: aside ? `${aside} · ${words}` : words, blocks, instructions: generated };
}

function line(...children: Inline[]): Block {
  return { type: 'paragraph', children };
}

function pictureOf(src: string | undefined): Block[] {
  return src === undefined ? [] : [line({ type: 'image', src, alt: '' })];
}

function cardPassage(kase: Case, card: Card): Passage {
  const { location, time, lock, price } = visibleSide(kase, card);
  const cost = card.cost > 0 ? `${say(kase, 'sheetActions')}: ${card.cost}` : undefined;
  const way =
    isLookUp(card) &&
    `${say(kase, card.code ? 'indexCodes' : 'indexPairs')}: ${plainText(wayTo(kase, card))}`;
  const italic = (children: Inline[] | undefined) => (children ? [line({ type: 'emphasis', children })] : []);
  return {
    title: [`${card.number} ${card.title}`],
    aside: [kindName(kase, card), location, time, cost, way].filter(Boolean).join(' · '),
    written: [
      ...pictureOf(card.frontImage),
      ...italic(card.front),
      ...pictureOf(card.image),
      ...italic(card.emotion === undefined ? undefined : [`(${card.emotion})`]),
      ...card.text,
    ],
    offCard: missAndHintsOf(kase, card),
    generated: [...(lock ? [lock] : []), ...(price ? [price] : []), ...card.instructions],
  };
}

function missAndHintsOf(kase: Case, { otherwise, hints = [] }: Card): Passage['offCard'] {
  const list: Block = { type: 'list', start: 1, items: hints.map((hint) => [line(...hint)]) };
  return [
    ...(otherwise ? [{ label: say(kase, 'indexMiss'), blocks: otherwise }] : []),
    ...(hints.length > 0 ? [{ label: say(kase, 'solutionHints'), blocks: [list] }] : []),
  ];
}

function openingOf(kase: Case): Passage[] {
  const intro = { title: [kase.title], written: kase.intro, generated: kase.start.instructions };
  return kase.misses?.text
    ? [intro, { title: [say(kase, 'indexMiss')], written: kase.misses.text }]
    : [intro];
}

function closingOf(kase: Case): Passage[] {
  const accusation = kase.accusation
    ? [{ title: [say(kase, 'solutionAccusation')], written: kase.accusation.text }]
    : [];
  const questions = kase.questions.map(({ ask, options = [] }, index): Passage => {
    const { answer = [], explanation = [] } = kase.solution.answers[index] ?? {};
    const list: Block[] =
      options.length > 0 ? [{ type: 'list', items: options.map((option) => [line(...option)]) }] : [];
    return {
      title: [`${say(kase, 'questions')}: ${index + 1}`],
      written: [line(...ask), ...list, line({ type: 'strong', children: answer }), ...explanation],
    };
  });
  const ratings = kase.ratings.map(({ points, text }) => ({
    title: [`${say(kase, 'solutionPoints')}: ${spanOf(kase, points)}`],
    written: text,
  }));
  return [...accusation, ...questions, ...ratings];
}
