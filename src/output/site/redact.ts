// A case with all that the runtime needs and nothing else. Its rules are written back from its logic,
// and each function names every field, so a new rule or field does not compile until its fate is decided.
import type { Card, Case, Condition, Solution } from '../../model/bundle.js';
import { indexOf } from '../../model/cards.js';
import { type CardLogic, cardIn, logicOf, proseOf, tokenOf } from '../../model/logic/index.js';
import { startGame } from '../../runtime/game.js';
import { playerView } from '../../runtime/view.js';
import { sealedCode } from './codes.js';
import { type Rename, redactCondition, scriptOf } from './redact-rules.js';

const NO_EVIDENCE: Condition = { all: [] };

/** An optional field must be named too, if only as `undefined`. */
type Every<T> = { [Key in keyof Required<T>]: T[Key] };

/**
 * The ids of cards and of carried facts stay, because saved and exported games name them, and must
 * outlive a renumbering.
 */
export function redact(kase: Case): Every<Case> {
  const logic = logicOf(kase);
  const names = new Map(logic.carry.map((fact) => [fact, fact]));
  const rename: Rename = (name) => {
    // No id has a sign in it, so this is never that of a carried fact.
    const neutral = names.get(name) ?? `#${names.size}`;
    names.set(name, neutral);
    return neutral;
  };
  const redactAll = (cards: Card[]) => cards.map(({ id }) => redactCard(kase, cardIn(logic, id), rename));
  const finale = playerView(kase, { ...startGame(kase), over: true }).accusation;
  return {
    ...pick(kase, ['id', 'title', 'place', 'colour', 'language', 'players', 'intro', 'words']),
    ...pick(kase, ['actions', 'hours', 'discs', 'board', 'side', 'questions', 'ratings']),
    ...pick(kase, ['hourLabels', 'tokens', 'ending', 'misses', 'penalty', 'saveKeys']),
    ...without(['age', 'minutes', 'url', 'data']),
    look: kase.look && { ...kase.look, template: undefined },
    endsWhen: logic.endsWhen && redactCondition(logic.endsWhen, rename),
    start: { ...scriptOf(logic.start, rename), instructions: kase.start.instructions },
    cards: redactAll(kase.cards),
    earlierPersons: redactAll(kase.earlierPersons),
    decks: kase.decks.map((deck) => pick(deck, ['number', 'cards'])),
    locations: kase.locations
      .filter((location) => location.cards.length > 0)
      .map((location) => ({ ...pick(location, ['title', 'district', 'cards']), id: rename(location.id) })),
    facts: kase.facts
      .filter(({ mark, packMark }) => mark || packMark)
      .map((fact) => ({ ...pick(fact, ['mark', 'packMark']), id: rename(fact.id) })),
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
  const pay = card.price.tokens.map(({ counter, amount }) => ({ token: tokenOf(counter), count: amount }));
  return {
    ...pick(card, ['id', 'number', 'kind', 'deck', 'time', 'letters', 'exit', 'stars']),
    ...pick(prose, ['label', 'title', 'text', 'front', 'frontImage', 'image', 'emotion']),
    ...pick(prose, [
      'was',
      'frontImageAlt',
      'imageAlt',
      'look',
      'lock',
      'price',
      'hints',
      'otherwise',
      'instructions',
    ]),
    ...without(['essential', 'data']),
    ...scriptOf(card, rename),
    cost: card.price.actions,
    pay: pay.length > 0 ? pay : undefined,
    code: indexOf(kase)
      .card(card.id)
      .code?.map((code) => sealedCode(kase.id, code)),
    combine: card.lookUp?.pair,
    evidence: undefined,
    location: card.location && rename(card.location),
    requires: card.guard && redactCondition(card.guard, rename),
  };
}
