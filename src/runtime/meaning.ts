// A move names its card by id and its question by number, and an edit to the case can give either to
// something else. So a save also notes what they stood for, and its moves are restated before replay.
import type { Card, Case } from '../model/bundle.js';
import { foldCode } from '../model/names.js';
import { findAgain, isEditedInPlace, saveKeysOf, stemOf } from '../model/recognise.js';
import { plainText } from '../model/text.js';
import { findCard } from './game.js';
import { type Fields, isFields } from './json.js';
import { findOption } from './questions.js';
import type { Reason } from './refusals.js';
import type { State } from './state.js';

/** The keys of what players have seen. */
export interface Seen {
  /** By id: each card that a move names, and the others of its title. In source order. */
  cards: Record<string, string>;
  /** Once there is an answer: every question, with the options that were picked, by the answer's text. */
  questions: { ask: string; options: Record<string, string> }[];
}

type Restated = { move: string } | Reason;

const CARD_MOVE = /^(read|choose|help|accuse) (\S+)$/;
const QUESTION_MOVE = /^(answer|mark) (\d+) (\d+) (.+)$/;

/** What the cards have in common whose ids are counted together. */
function familyOf(id: string, key = ''): string {
  return `${stemOf(id)} ${key.split('.')[0]}`;
}

export function seenIn(kase: Case, state: State): Seen {
  const keys = saveKeysOf(kase);
  const named = state.moves.flatMap((move) => CARD_MOVE.exec(move)?.[2] ?? []);
  const families = new Set(named.map((id) => familyOf(id, keys.cards[id])));
  const cards = Object.entries(keys.cards).filter(([id, key]) => families.has(familyOf(id, key)));
  const questions = keys.questions.map(({ ask, options }, index) => {
    const texts = state.answers.filter(({ question }) => question === index + 1).map(({ text }) => text);
    const picked = texts.map((text) => [
      text,
      options[findOption(kase.questions[index]?.options ?? [], text)],
    ]);
    return { ask, options: Object.fromEntries(picked) };
  });
  return { cards: Object.fromEntries(cards), questions: state.answers.length > 0 ? questions : [] };
}

/** Anything may stand in a file, so what is not understood counts as not noted. */
export function readSeen(seen: unknown): Seen {
  const { cards, questions }: Fields = isFields(seen) ? seen : {};
  return {
    cards: textsIn(cards),
    questions: (Array.isArray(questions) ? questions : []).map((one) => ({
      ask: String(one?.ask),
      options: textsIn(one?.options),
    })),
  };
}

function textsIn(fields: unknown): Record<string, string> {
  const entries = Object.entries(isFields(fields) ? fields : {});
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
  );
}

/** The move that means in this case what the saved one meant in its own. */
export function restate(kase: Case, seen: Seen, move: string): Restated {
  const [, verb, id] = CARD_MOVE.exec(move) ?? [];
  if (id !== undefined && Object.hasOwn(seen.cards, id)) {
    const meant = cardMeant(kase, seen, id);
    return meant === undefined ? 'card-changed' : { move: `${verb} ${meant}` };
  }
  const [, kind, player, number, text] = QUESTION_MOVE.exec(move) ?? [];
  if (text === undefined) return { move };
  const index = questionMeant(kase, seen, Number(number) - 1);
  if (index === undefined) return 'question-changed';
  const words =
    kind === 'answer' ? optionMeant(kase, index, text, seen.questions[Number(number) - 1]?.options) : text;
  return words === undefined ? 'not-among-options' : { move: `${kind} ${player} ${index + 1} ${words}` };
}

function cardMeant(kase: Case, seen: Seen, id: string): string | undefined {
  const keys = saveKeysOf(kase).cards;
  const family = familyOf(id, seen.cards[id]);
  const isKin = (card: Card) =>
    [card.id, ...(card.was ?? [])].some((name) => familyOf(name, keys[card.id]) === family);
  const kin = [...kase.earlierPersons, ...kase.cards].filter(isKin);
  // With a new title, only its id can still stand for it.
  if (kin.length === 0) return id;
  const saved = Object.entries(seen.cards).filter(([other, key]) => familyOf(other, key) === family);
  const [before, now] = [saved.map(([, key]) => key), kin.map((card) => keys[card.id] ?? '')];
  const place = saved.findIndex(([other]) => other === id);
  const found = kin[findAgain(before, now, place) ?? -1];
  if (found) return found.id;
  return isEditedInPlace(before, now) && kin[place] === findCard(kase, id) ? id : undefined;
}

function questionMeant(kase: Case, seen: Seen, index: number): number | undefined {
  if (seen.questions.length === 0) return index;
  const asks = (questions: { ask: string }[]) => questions.map(({ ask }) => ask);
  return findAgain(asks(seen.questions), asks(saveKeysOf(kase).questions), index);
}

/** By its key, which is the same in every language. A save without one has only its words to go by. */
function optionMeant(
  kase: Case,
  question: number,
  text: string,
  picked: Record<string, string> = {},
): string | undefined {
  const options = kase.questions[question]?.options;
  if (!options) return text;
  const keys = saveKeysOf(kase).questions[question]?.options ?? [];
  const isNoted = Object.hasOwn(picked, text);
  const alike = options.filter((option, place) =>
    isNoted ? keys[place] === picked[text] : foldCode(plainText(option)) === foldCode(text),
  );
  if (findOption(alike, text) >= 0) return text;
  const [only, another] = alike;
  return only && !another ? plainText(only) : undefined;
}

/** The ids in a save's moves that count among cards of one title, where it notes nothing to know them by. */
export function doubtfulIds(kase: Case, seen: Seen, moves: string[]): string[] {
  const keys = saveKeysOf(kase).cards;
  const families = Object.entries(keys).map(([id, key]) => familyOf(id, key));
  const isShared = (family: string) => families.indexOf(family) !== families.lastIndexOf(family);
  const named = moves.flatMap((move) => CARD_MOVE.exec(move)?.[2] ?? []);
  return named.filter(
    (id) => !Object.hasOwn(seen.cards, id) && Object.hasOwn(keys, id) && isShared(familyOf(id, keys[id])),
  );
}
