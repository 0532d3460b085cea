// A case with all that the runtime needs and nothing else. Its rules are written back from its logic,
// and each function names every field, so a new rule or field does not compile until its fate is decided.
import type { Card, Case, Condition, Effects, Script, Solution, Target } from '../../model/bundle.js';
import {
  type CardLogic,
  cardIn,
  logicOf,
  type Operation,
  operationsOn,
  proseOf,
  type ScriptLogic,
} from '../../model/logic/index.js';
import { startGame } from '../../runtime/game.js';
import { playerView } from '../../runtime/view.js';

const NO_EVIDENCE: Condition = { all: [] };

/** An optional field must be named too, if only as `undefined`. */
type Every<T> = { [Key in keyof Required<T>]: T[Key] };

/** Gives a fact or location a name that means nothing. */
type Rename = (name: string) => string;

/** Card ids stay, because saved and exported moves name them, and must outlive a renumbering. */
export function redact(kase: Case): Every<Case> {
  const names = new Map<string, string>();
  const rename: Rename = (name) => {
    const neutral = names.get(name) ?? `n${names.size}`;
    names.set(name, neutral);
    return neutral;
  };
  const logic = logicOf(kase);
  const redactAll = (cards: Card[]) => cards.map(({ id }) => redactCard(kase, cardIn(logic, id), rename));
  const finale = playerView(kase, { ...startGame(kase), over: true }).accusation;
  return {
    ...pick(kase, ['id', 'title', 'place', 'colour', 'language', 'players', 'intro', 'words']),
    ...pick(kase, ['actions', 'hours', 'discs', 'board', 'side', 'questions', 'ratings']),
    ...without(['age', 'minutes', 'url', 'data']),
    start: { ...scriptOf(logic.start, rename), instructions: kase.start.instructions },
    cards: redactAll(kase.cards),
    earlierPersons: redactAll(kase.earlierPersons),
    decks: kase.decks.map((deck) => pick(deck, ['number', 'cards'])),
    locations: kase.locations
      .filter((location) => location.cards.length > 0)
      .map((location) => ({ ...pick(location, ['title', 'district', 'cards']), id: rename(location.id) })),
    facts: kase.facts.flatMap(({ id, mark }) => (mark ? [{ id: rename(id), mark }] : [])),
    accusation: finale ? pick(finale, ['labyrinth', 'text']) : undefined,
    solution: redactSolution(kase.solution),
  };
}

function pick<T, Key extends keyof T>(from: T, keys: Key[]): Every<Pick<T, Key>> {
  return Object.fromEntries(keys.map((key) => [key, from[key]])) as Every<Pick<T, Key>>;
}

function without<Key extends string>(keys: Key[]): Record<Key, undefined> {
  return Object.fromEntries(keys.map((key) => [key, undefined])) as Record<Key, undefined>;
}

function redactSolution({ answers, accusation }: Solution): Every<Solution> {
  return {
    answers: answers.map((one) => ({
      ...pick(one, ['answer', 'option', 'explanation']),
      evidence: NO_EVIDENCE,
    })),
    accusation: accusation && { culprit: accusation.culprit, evidence: NO_EVIDENCE },
    facts: [],
  };
}

function redactCard(kase: Case, card: CardLogic, rename: Rename): Every<Card> {
  const prose = proseOf(kase, card.id);
  return {
    ...pick(card, ['id', 'number', 'kind', 'deck', 'time', 'letters', 'exit', 'stars']),
    ...pick(prose, ['label', 'title', 'text', 'front', 'frontImage', 'image', 'emotion']),
    ...pick(prose, ['lock', 'instructions']),
    ...without(['essential', 'data']),
    ...scriptOf(card, rename),
    cost: card.price.actions,
    location: card.location && rename(card.location),
    requires: card.guard && redactCondition(card.guard, rename),
  };
}

function scriptOf(script: ScriptLogic, rename: Rename): Every<Omit<Script, 'instructions'>> {
  const effectsOn = (side?: Operation['side']): Effects =>
    Object.assign({}, ...operationsOn(script, side).map((operation) => effectOf(operation, rename)));
  return {
    effects: effectsOn(),
    branches: script.branches.map((condition, index) => ({
      if: redactCondition(condition, rename),
      effects: effectsOn({ index, isElse: false }),
      else: effectsOn({ index, isElse: true }),
    })),
  };
}

function effectOf(operation: Operation, rename: Rename): Effects {
  const renamed = (one: Target): Target => ('location' in one ? { location: rename(one.location) } : one);
  switch (operation.op) {
    case 'learn':
      return { learn: operation.facts.map(rename) };
    case 'gain':
      return { gain: { discs: operation.amount } };
    case 'discard':
    case 'open':
      return { [operation.op]: operation.piles.map(({ target }) => renamed(target)) };
    case 'take':
    case 'choose':
      return { [operation.op]: operation.cards };
  }
}

function redactCondition(condition: Condition, rename: Rename): Condition {
  const part = (one: Condition) => redactCondition(one, rename);
  if ('fact' in condition) return { fact: rename(condition.fact) };
  if ('card' in condition) return condition;
  if ('not' in condition) return { not: part(condition.not) };
  if ('all' in condition) return { all: condition.all.map(part) };
  if ('any' in condition) return { any: condition.any.map(part) };
  return { atLeast: condition.atLeast, of: condition.of.map(part) };
}
