// The pages that aids.typ draws.
import type { Card, Case, Inline } from '../../model/bundle.js';
import { isTopCard, personsOf } from '../../model/cards.js';
import { logicOf, sourcesOf } from '../../model/logic/index.js';
import { say, sayInline, type WordKey } from '../../model/words.js';
import { tableRules } from '../../runtime/rules.js';
import { chunks } from './chunks.js';

const DISCS_BELOW_THE_NOTES = 12;
const DISCS_ON_A_SHEET = 48;
const LINES_ON_A_SHEET = 48;
/** A question takes these, and one more for each option. */
const LINES_OF_A_QUESTION = 3;
/** Past this, a row of boxes helps less than counting hourglasses or using coins. */
const MOST_BOXES = 100;

export function rulesPage(kase: Case) {
  const sections = tableRules(kase).map((section, index) => ({ ...section, numbered: index === 0 }));
  sections[0]?.rules.unshift(...openingRules(kase));
  sections.at(-1)?.rules.push(...questionRules(kase));
  return {
    kind: 'rules',
    title: say(kase, 'sheetRules'),
    case: kase.title,
    sections,
    legend: legendOf(kase),
  };
}

function openingRules(kase: Case): Inline[][] {
  const intro = kase.intro.length > 0 ? [sayInline(kase, 'sheetReadIntro')] : [];
  return [...intro, sayInline(kase, 'sheetFaceDown')];
}

/** Where players find the questions and the answers. */
function questionRules(kase: Case): Inline[][] {
  const [questions, answers] = ['questions', 'answers'].map((kind) => {
    const card = kase.cards.find((one) => one.kind === kind);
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

/** Zero where nothing in the case hands out a disc. */
export function discCount(kase: Case): number {
  const gains = sourcesOf(logicOf(kase), 'gain').some(({ counter }) => counter === 'discs');
  return gains || kase.discs.start > 0 ? kase.discs.supply : 0;
}

function numbersTo(last: number): string[] {
  return Array.from({ length: last }, (_, index) => String(index + 1));
}

function tracksOf(kase: Case) {
  const track = (key: 'Actions' | 'Hours' | 'Marks' | 'Stars', cells: string[], symbol?: string) => ({
    title: say(kase, `sheet${key}`),
    hint: say(kase, `sheet${key}Hint`),
    cells,
    symbol,
    // In ems, by the longest label.
    cellWidth: Math.min(10, Math.max(3.6, ...cells.map((cell) => 1.2 + 0.65 * cell.length))),
  });
  const actions = kase.actions ?? 0;
  const marks = kase.facts.filter((fact) => fact.mark !== undefined).length;
  const helps = kase.cards.filter((card) => card.kind === 'help').length;
  const won = kase.cards.reduce((sum, card) => sum + Math.max(0, card.stars ?? 0), 0);
  const stars = kase.accusation ? Math.min(helps + won, MOST_BOXES) : 0;
  return [
    track('Actions', numbersTo(actions <= MOST_BOXES ? actions : 0), 'hourglass'),
    track('Hours', kase.hours, 'clock'),
    track('Marks', numbersTo(marks)),
    track('Stars', Array(stars).fill(''), 'empty-star'),
  ].filter(({ cells }) => cells.length > 0);
}

/** The sheet for marks, with the discs below it or, if they are many, on sheets of their own. */
export function recordPages(kase: Case) {
  const tracks = tracksOf(kase);
  const page = { kind: 'record', title: say(kase, 'sheetRecord'), case: kase.title };
  const discs = (count: number) => ({
    title: say(kase, 'sheetDiscs'),
    hint: say(kase, 'sheetDiscsHint'),
    count,
  });
  const count = Math.min(discCount(kase), MOST_BOXES);
  if (count > 0 && count <= DISCS_BELOW_THE_NOTES) return [{ ...page, tracks, discs: discs(count) }];
  return [
    ...(tracks.length > 0 ? [{ ...page, tracks }] : []),
    ...chunks(numbersTo(count), DISCS_ON_A_SHEET).map((some) => ({
      ...page,
      tracks: [],
      discs: discs(some.length),
    })),
  ];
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
