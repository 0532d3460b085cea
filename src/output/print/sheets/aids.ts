// The pages that aids.typ draws.
import type { Card, Case, Inline } from '../../../model/bundle.js';
import { isLookUp, isTopCard, personsOf } from '../../../model/cards.js';
import { plainText } from '../../../model/text.js';
import { say, sayInline, type WordKey } from '../../../model/words.js';
import { tableRules } from '../../../runtime/rules.js';
import { suppliesBySheet, suppliesOf } from './tokens.js';
import { leavesRoomForTokens, tracksBySheet, tracksOf } from './tracks.js';

const FIT_BELOW_THE_NOTES = 12;
const LETTERS_ON_A_PAGE = 3200;
const LINES_ON_A_SHEET = 48;
/** A question takes these, and one more for each option. */
const LINES_OF_A_QUESTION = 3;

/** One page or, where it would be too crowded, the set-up and the symbols on one and the rules on another. */
export function rulesPages(kase: Case) {
  const sections = tableRules(kase).map((section, index) => ({ ...section, numbered: index === 0 }));
  sections[0]?.rules.unshift(...openingRules(kase));
  sections.at(-1)?.rules.push(...questionRules(kase));
  const page = { kind: 'rules', title: say(kase, 'sheetRules'), case: kase.title };
  const legend = legendOf(kase);
  if (plainText(sections.flatMap(({ rules }) => rules.flat())).length <= LETTERS_ON_A_PAGE)
    return [{ ...page, sections, legend }];
  return [
    { ...page, sections: sections.slice(0, 1), legend },
    { ...page, sections: sections.slice(1), legend: [] },
  ];
}

function openingRules(kase: Case): Inline[][] {
  const intro = kase.intro.length > 0 ? [sayInline(kase, 'sheetReadIntro')] : [];
  const hints = kase.cards.some((card) => card.hints) ? [sayInline(kase, 'sheetHintCards')] : [];
  return [...intro, sayInline(kase, 'sheetFaceDown'), ...hints];
}

/** Where players find the questions and the answers. `tableRules` names such cards if they lie in no deck. */
function questionRules(kase: Case): Inline[][] {
  const [questions, answers] = ['questions', 'answers'].map((kind) => {
    const card = kase.cards.find((one) => one.kind === kind && one.deck !== undefined);
    return card && say(kase, 'card', { number: card.number });
  });
  return [
    ...(questions && answers ? [sayInline(kase, 'sheetQrCards', { questions, answers })] : []),
    ...(kase.questions.length > 0 ? [sayInline(kase, 'sheetOnPaper')] : []),
    ...(kase.questions.length > 0 && kase.accusation ? [sayInline(kase, 'sheetAccuseFirst')] : []),
  ];
}

function legendOf(kase: Case) {
  const symbols: [symbol: string, key: WordKey, isOn: (card: Card) => unknown][] = [
    ['top', 'legendTop', isTopCard],
    ['arrow', 'legendArrow', () => true],
    ['hourglass', 'legendHourglass', (card) => card.cost > 0],
    ['warning', 'legendWarning', (card) => card.lock],
    ['token', 'legendToken', (card) => card.pay],
    ['look-up', 'legendLookUp', isLookUp],
    ['hint', 'legendHint', (card) => card.hints],
    ['clock', 'legendClock', (card) => card.time],
    ['district', 'legendDistrict', (card) => card.location && kase.locations.some((one) => one.district)],
    ['emotion', 'legendEmotion', (card) => card.emotion],
    ['star', 'legendStar', (card) => card.kind === 'help'],
    ['stop', 'legendStop', (card) => card.kind === 'stop'],
  ];
  const used = symbols.filter(([, , isOn]) => kase.cards.some(isOn));
  const person = { name: say(kase, 'legendName'), text: say(kase, 'legendPerson') };
  return [
    ...used.map(([symbol, key]) => ({ symbol, text: say(kase, key) })),
    ...(personsOf(kase).length > 0 ? [person] : []),
  ];
}

/** The sheet for marks, with a few discs or tokens below it. More have sheets of their own. */
export function recordPages(kase: Case) {
  const [tracks, supplies] = [tracksOf(kase), suppliesOf(kase)];
  const page = { kind: 'record', title: say(kase, 'sheetRecord'), case: kase.title };
  const areFew = supplies.length === 1 && supplies.every(({ count }) => count <= FIT_BELOW_THE_NOTES);
  if (areFew && leavesRoomForTokens(tracks)) return [{ ...page, tracks, supplies }];
  const title = say(kase, kase.tokens ? 'sheetTokens' : 'sheetRecord');
  return [
    ...tracksBySheet(tracks).map((some) => ({ ...page, tracks: some, supplies: [] })),
    ...suppliesBySheet(supplies).map((some) => ({ ...page, title, tracks: [], supplies: some })),
  ];
}

/** Every case of the pack has the same, so that a group can start with any. */
export function packMarkPages(kase: Case) {
  const cells = kase.facts.flatMap(({ packMark }) => packMark ?? []).sort();
  const title = say(kase, 'sheetPackMarks');
  const track = {
    title: say(kase, 'sheetMarks'),
    hint: say(kase, 'sheetPackMarksHint'),
    cells,
    cellWidth: 5.5,
  };
  return cells.length > 0 ? [{ kind: 'record', title, case: '', tracks: [track], supplies: [] }] : [];
}

/** Even beside a QR card, since a case is tested long before its pages are served. */
export function questionPages(kase: Case) {
  const questions = kase.questions.map(({ ask, options = [] }, index) => ({
    ask: [`${index + 1}. `, ...ask],
    options,
  }));
  return bySheet(questions).map((some) => ({
    kind: 'questions',
    title: say(kase, 'questions'),
    case: kase.title,
    hint: say(kase, kase.accusation ? 'sheetAccuseFirst' : 'sheetQuestionsHint'),
    questions: some,
  }));
}

function bySheet<Question extends { options: unknown[] }>(questions: Question[]): Question[][] {
  const sheets: Question[][] = [];
  let linesLeft = 0;
  for (const question of questions) {
    const lines = LINES_OF_A_QUESTION + Math.max(1, question.options.length);
    if (lines > linesLeft) {
      sheets.push([]);
      linesLeft = LINES_ON_A_SHEET;
    }
    sheets.at(-1)?.push(question);
    linesLeft -= lines;
  }
  return sheets;
}
