// What the players are asked next, and which move their reply stands for.
import { forOneLine } from '../../../diagnostics/render/escape.js';
import type { Case } from '../../../model/bundle.js';
import { plainText } from '../../../model/text.js';
import { findOption } from '../../../runtime/questions.js';
import type { CardView, PlayerView, QuestionsView } from '../../../runtime/view.js';
import { count } from '../terminal.js';
import { visibleLine } from './cards.js';
import { named, showing } from './named.js';
import { shownClock } from './scenes.js';
import { inlineText, item, paint, styled, wrap } from './text.js';

export interface Prompt {
  lines: string[];
  /** Who is asked, if it matters. */
  player: number | null;
  /** Any reply is an answer here, so few words can be commands. */
  wantsAnswer: boolean;
  /** The move that a short reply stands for, such as a place in the menu. */
  moveFor(reply: string): string | undefined;
  /** The moves that these words could mean after a verb, by a place in the menu or by what a card shows. */
  movesNamed?(words: string): string[];
  /** What to say to a reply that means nothing. */
  advice: string;
}

/** The accusation comes before the questions, because their answers could give the culprit away. */
export function promptFor(kase: Case, view: PlayerView): Prompt {
  const { accusation, questions } = view;
  if (!view.over) return investigationPrompt(kase, view);
  if (accusation && !accusation.outcome) {
    const cards = [...accusation.persons, ...accusation.cards].filter((card) => moveOn(view, card));
    const status = `${count(accusation.stars, 'star')} · Accuse a person, or read a help card for a star:`;
    return menu(kase, view, { status, cards, footer: 'Or type give-up.' });
  }
  const asked = questions && (answerPrompt(view, questions) ?? markPrompt(questions, view.players));
  return asked ?? menu(kase, view, { status: '', cards: [], footer: 'Type next for the next case.' });
}

function statusLine(view: PlayerView): string {
  const { actions, discs, tokens = [], visited, marks, packMarks = [], penalty } = view;
  const clock = shownClock(view);
  const parts = [
    clock && `Hour ${clock.now} (the last is ${clock.last})`,
    clock && (visited ? 'visit used' : 'visit free'),
    discs > 0 && count(discs, 'disc'),
    actions !== null && `${count(actions, 'action')} left`,
    penalty && `${count(penalty, 'point')} lost`,
    ...tokens.map((token) => `${token.title}: ${token.count}`),
    marks.length > 0 && `Marks: ${marks.join(', ')}`,
    packMarks.length > 0 && `Campaign marks: ${packMarks.join(', ')}`,
  ];
  return forOneLine(parts.filter(Boolean).join(' · '));
}

function lookUpAdvice({ lookUps }: PlayerView): string {
  if (!lookUps) return '';
  const { codes, pairs, puzzles, missCost } = lookUps;
  const ways = [codes && 'enter CODE', pairs && 'combine CARD CARD', puzzles.length > 0 && 'hint'];
  const cost = missCost > 0 ? ` A wrong try costs ${count(missCost, 'action')}.` : '';
  return `\nYou can also type: ${ways.filter(Boolean).join(', ')}.${cost}`;
}

function investigationPrompt(kase: Case, view: PlayerView): Prompt {
  const status = statusLine(view);
  if (view.choice) return menu(kase, view, { status, cards: view.choice, footer: 'Choose one of these.' });
  const ending = view.hour === null ? 'finish to end' : 'wait for the next hour, or finish to end';
  const canRead = view.faceDown.some((card) => moveOn(view, card));
  const footer = `${canRead ? 'Pick a card, or type' : 'No card can be read now. Type'} ${ending} the investigation.`;
  return menu(kase, view, { status, cards: withoutLaterHours(view), footer: footer + lookUpAdvice(view) });
}

/** A location is a stack, so only its top card and those that can be read now are listed. */
function withoutLaterHours(view: PlayerView): CardView[] {
  return view.faceDown.filter((card, index) => {
    const { location } = card.visible;
    const isBeneath = location !== undefined && view.faceDown[index - 1]?.visible.location === location;
    return !isBeneath || moveOn(view, card);
  });
}

function moveOn(view: PlayerView, { visible }: CardView): string | undefined {
  return view.moves.find((move) => move.endsWith(` ${visible.number}`));
}

function menu(
  kase: Case,
  view: PlayerView,
  parts: { status: string; cards: CardView[]; footer: string },
): Prompt {
  const moves: string[] = [];
  const rows = parts.cards.flatMap((card) => {
    const move = moveOn(view, card);
    const place = move ? `${moves.push(move)})` : '-';
    return item(`${paint.bold(place.padStart(4))} `, visibleLine(kase, card.visible));
  });
  const status = parts.status ? wrap(styled(parts.status, paint.bold)) : [];
  const atPlace = (reply: string) => (/^\d+$/.test(reply) ? moves[Number(reply) - 1] : undefined);
  const open = parts.cards.filter((card) => moveOn(view, card));
  return {
    lines: [...status, ...rows, ...wrap(styled(parts.footer, paint.dim))],
    player: view.over ? null : view.turn,
    wantsAnswer: false,
    moveFor: (reply) => atPlace(reply) ?? moves.find((move) => move.endsWith(` ${reply.toUpperCase()}`)),
    movesNamed(words) {
      const placed = atPlace(words);
      return placed ? [placed] : showing(open, words).flatMap((card) => moveOn(view, card) ?? []);
    },
    advice: `That is not a move. ${moves.length > 0 ? 'Type a number from the list, or help.' : parts.footer}`,
  };
}

function answerPrompt({ players }: PlayerView, { questions, given }: QuestionsView): Prompt | undefined {
  for (let player = 1; player <= players; player += 1) {
    const isOpen = (_: unknown, index: number) =>
      !given.some((one) => one.player === player && one.question === index + 1);
    const index = questions.findIndex(isOpen);
    const question = questions[index];
    if (!question) continue;
    const options = question.options ?? [];
    const texts = options.map(plainText);
    const labels = labelsFor(texts);
    const title = `Question ${index + 1} of ${questions.length}, for ${count(question.points, 'point')}`;
    const rows = options.flatMap((option, place) =>
      item(`${labels[place]?.padStart(3)}) `, inlineText(option)),
    );
    return {
      lines: [paint.bold(title), ...wrap(inlineText(question.ask)), ...rows],
      player,
      wantsAnswer: true,
      advice: options.length > 0 ? 'More than one option fits. Pick one from the list.' : 'Type your answer.',
      moveFor(reply) {
        const picked = texts[labels.indexOf(reply.toLowerCase())] ?? texts[findOption(options, reply)];
        const [text = reply, another] = picked ? [picked] : named(texts, (one) => [one], reply);
        return another === undefined ? `answer ${player} ${index + 1} ${text}` : undefined;
      },
    };
  }
  return undefined;
}

/** Numbers, unless an option is itself a number and could be mistaken for one. */
function labelsFor(options: string[]): string[] {
  const hasNumber = options.some((option) => /^\d+$/.test(option));
  return options.map((_, place) => (hasNumber ? String.fromCharCode(97 + place) : String(place + 1)));
}

const VERDICTS = new Map([
  ...['y', 'yes', 'right'].map((reply) => [reply, 'right'] as const),
  ...['n', 'no', 'wrong'].map((reply) => [reply, 'wrong'] as const),
]);

function markPrompt({ given, answers }: QuestionsView, players: number): Prompt | undefined {
  const open = given.find(({ right }) => right === null);
  if (!open) return undefined;
  const who = players > 1 ? `Player ${open.player}` : 'You';
  const answer = inlineText(answers?.[open.question - 1]?.answer ?? []);
  const text = `The answer to question ${open.question}: ${answer}\n${who} said: ${forOneLine(open.text)}`;
  return {
    lines: [...wrap(text), paint.bold('Is that right? (yes or no)')],
    player: null,
    wantsAnswer: false,
    advice: 'Type yes or no.',
    moveFor(reply) {
      const verdict = VERDICTS.get(reply.toLowerCase());
      return verdict && `mark ${open.player} ${open.question} ${verdict}`;
    },
  };
}
