// What happened: the opening of a case, and the outcome of each move.
import { forOneLine } from '../../../diagnostics/render/escape.js';
import type { Block, Case } from '../../../model/bundle.js';
import { tableRules } from '../../../runtime/rules.js';
import type { AccusationView, CardView, PlayerView, QuestionsView } from '../../../runtime/view.js';
import { count } from '../terminal.js';
import { cardLines, titleLine } from './cards.js';
import { blockLines, heading, inlineText, item, pageWidth, paint, spaced, styled, wrap } from './text.js';

export function openingLines(kase: Case, view: PlayerView): string[] {
  const persons = view.read.filter(({ visible }) => visible.kind === 'person');
  const isKnown = ({ visible }: CardView) => kase.earlierPersons.some((one) => one.number === visible.number);
  const side = view.board.find(({ name }) => name === view.side);
  return spaced([
    heading(view.title),
    blockLines(view.intro),
    side ? wrap(forOneLine(`The board shows ${side.name}: ${side.districts.join(', ')}.`)) : [],
    titleLines(kase, 'From earlier cases', persons.filter(isKnown)),
    persons.filter((person) => !isKnown(person)).flatMap((person) => cardLines(kase, person)),
    view.setUp.flatMap((instruction) => item(paint.green('» '), inlineText(instruction))),
    hourLines(view),
    view.justRead.flatMap((card) => cardLines(kase, card)),
  ]);
}

export function moveLines(kase: Case, before: PlayerView, after: PlayerView, miss: Block[] = []): string[] {
  const justRead = after.players === before.players ? after.justRead : [];
  const show = (cards: CardView[]) => cards.flatMap((card) => cardLines(kase, card));
  return spaced([
    after.hour === before.hour ? [] : hourLines(after),
    blockLines(miss),
    show(justRead),
    after.over && !before.over ? endLines(after) : [],
    after.accusation ? accusationLines(kase, before.accusation, after.accusation) : [],
    show(after.questions?.cards.slice(before.questions?.cards.length ?? 0) ?? []),
    after.questions?.answers && !before.questions?.answers ? answerLines(after.questions) : [],
    after.closed ? resultLines(after) : [],
  ]);
}

/** The present hour and the last, as players are shown them. */
export function shownClock({ hour, hours, hourLabels = hours }: PlayerView) {
  return hour === null ? undefined : { now: hourLabels[hours.indexOf(hour)], last: hourLabels.at(-1) };
}

function hourLines(view: PlayerView): string[] {
  const clock = shownClock(view);
  return clock ? heading(`Hour ${clock.now}`) : [];
}

function endLines({ actions, accusation }: PlayerView): string[] {
  const ending =
    actions === 0 ? 'That was your last action. The investigation is over.' : 'The investigation is over.';
  return spaced([heading(ending), blockLines(accusation?.text ?? [])]);
}

function accusationLines(kase: Case, before: AccusationView | null, after: AccusationView): string[] {
  const seen = new Set(before?.cards.flatMap(({ visible, hidden }) => (hidden ? [visible.number] : [])));
  const accused = after.accused[before?.accused.length ?? 0];
  // A finale card is read again whenever an accusation leads to it.
  if (accused?.finale) seen.delete(accused.finale);
  const fresh = after.cards.filter(({ visible, hidden }) => hidden && !seen.has(visible.number));
  return spaced([accused ? walkLines(after, accused) : [], fresh.flatMap((card) => cardLines(kase, card))]);
}

function walkLines({ persons, cards }: AccusationView, accused: AccusationView['accused'][number]): string[] {
  const name = persons.find(({ visible }) => visible.number === accused.person)?.visible.title;
  const exit = cards.find(({ visible }) => visible.number === accused.finale)?.visible.exit;
  const letters = accused.path.map(({ letter }) => letter);
  return wrap(
    forOneLine(`${name} walks the labyrinth: ${['start', ...letters, `exit ${exit}`].join(' → ')}`),
  );
}

function answerLines({ questions, answers, given }: QuestionsView): string[] {
  const several = given.some(({ player }) => player > 1);
  const groups = questions.map(({ ask }, index) => {
    const { answer = [], explanation = [] } = answers?.[index] ?? {};
    const said = given.filter(({ question }) => question === index + 1);
    return [
      ...item(`${index + 1}. `, inlineText(ask)),
      ...item('   Answer: ', styled(inlineText(answer), paint.bold)),
      ...blockLines(explanation, pageWidth() - 3).map((line) => `   ${line}`.trimEnd()),
      ...said.flatMap(({ player, text, right }) =>
        item(several ? `   Player ${player} said: ` : '   You said: ', forOneLine(text) + verdict(right)),
      ),
    ];
  });
  return spaced([heading('The answers'), ...groups]);
}

function verdict(right: boolean | null): string {
  if (right === null) return '';
  return right ? paint.green(' (right)') : paint.red(' (wrong)');
}

export function resultLines({ accusation, questions, players }: PlayerView): string[] {
  const scores = (questions?.scores ?? []).map(({ player, points, total, penalty, rating }) => [
    ...heading(`${players > 1 ? `Player ${player}: ` : ''}${points} of ${count(total, 'point')}`),
    ...(penalty ? wrap(`The actions that you spent cost ${count(penalty, 'point')}.`) : []),
    ...blockLines(rating ?? []),
  ]);
  if (!accusation) return spaced(scores);
  const outcome = accusation.outcome === 'solved' ? 'Case solved' : 'You gave up';
  return spaced([...scores, heading(`${outcome}, with ${count(accusation.stars, 'star')}.`)]);
}

export function ruleLines(kase: Case): string[] {
  const sections = tableRules(kase).map((section) => [
    ...heading(section.heading),
    ...section.rules.flatMap((rule) => item('- ', inlineText(rule))),
  ]);
  return spaced(sections);
}

/** Every card that may be read again. */
export function faceUp({ read, accusation, questions }: PlayerView): CardView[] {
  return [...read, ...(accusation?.cards ?? []), ...(questions?.cards ?? [])].filter(({ hidden }) => hidden);
}

export function faceUpLines(kase: Case, view: PlayerView): string[] {
  const cards = faceUp(view);
  return cards.length > 0 ? titleLines(kase, 'Face up', cards) : ['No card is face up.'];
}

function titleLines(kase: Case, label: string, cards: CardView[]): string[] {
  const [first] = cards;
  if (!first) return [];
  return [
    ...wrap(`${label} (to read one, type its number, as in ${first.visible.number}):`),
    ...cards.flatMap((card) => item('  ', titleLine(kase, card))),
  ];
}
