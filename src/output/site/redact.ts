// A case with all that the runtime needs and nothing else. Every object is built from an allow-list,
// so a field that the bundle gains later stays at home until it is named here.
import type { Card, Case, Condition, Effects, Script, Solution, Target } from '../../model/bundle.js';
import { startGame } from '../../runtime/game.js';
import { playerView } from '../../runtime/view.js';

const NO_EVIDENCE: Condition = { all: [] };

const CASE_FIELDS = [
  ...(['id', 'title', 'place', 'colour', 'language', 'players', 'intro', 'words'] as const),
  ...(['actions', 'hours', 'discs', 'board', 'side', 'questions', 'ratings'] as const),
];

const CARD_FIELDS = [
  ...([
    'id',
    'number',
    'kind',
    'label',
    'deck',
    'time',
    'cost',
    'lock',
    'front',
    'frontImage',
    'exit',
  ] as const),
  ...(['title', 'text', 'image', 'emotion', 'letters', 'stars'] as const),
];

/** Gives a fact or location a name that means nothing. */
type Rename = (name: string) => string;

/** Card ids stay, because saved and exported moves name them, and must outlive a renumbering. */
export function redact(kase: Case): Case {
  const names = new Map<string, string>();
  const rename: Rename = (name) => {
    const neutral = names.get(name) ?? `n${names.size}`;
    names.set(name, neutral);
    return neutral;
  };
  const finale = playerView(kase, { ...startGame(kase), over: true }).accusation;
  return {
    ...pick(kase, CASE_FIELDS),
    start: redactScript(kase.start, rename),
    cards: kase.cards.map((card) => redactCard(card, rename)),
    earlierPersons: kase.earlierPersons.map((card) => redactCard(card, rename)),
    decks: kase.decks.map((deck) => pick(deck, ['number', 'cards'])),
    locations: kase.locations
      .filter((location) => location.cards.length > 0)
      .map((location) => ({ ...pick(location, ['title', 'district', 'cards']), id: rename(location.id) })),
    facts: kase.facts.flatMap(({ id, mark }) => (mark ? [{ id: rename(id), mark }] : [])),
    accusation: finale ? pick(finale, ['labyrinth', 'text']) : undefined,
    solution: redactSolution(kase.solution),
  };
}

function pick<T, Key extends keyof T>(from: T, keys: Key[]): Pick<T, Key> {
  return Object.fromEntries(keys.map((key) => [key, from[key]])) as Pick<T, Key>;
}

function redactSolution({ answers, accusation }: Solution): Solution {
  return {
    answers: answers.map((one) => ({
      ...pick(one, ['answer', 'option', 'explanation']),
      evidence: NO_EVIDENCE,
    })),
    accusation: accusation && { culprit: accusation.culprit, evidence: NO_EVIDENCE },
    facts: [],
  };
}

function redactCard(card: Card, rename: Rename): Card {
  return {
    ...pick(card, CARD_FIELDS),
    ...redactScript(card, rename),
    location: card.location && rename(card.location),
    requires: card.requires && redactCondition(card.requires, rename),
  };
}

function redactScript({ effects, branches, instructions }: Script, rename: Rename): Script {
  return {
    effects: redactEffects(effects, rename),
    branches: branches.map((branch) => ({
      if: redactCondition(branch.if, rename),
      effects: redactEffects(branch.effects, rename),
      else: branch.else && redactEffects(branch.else, rename),
    })),
    instructions,
  };
}

function redactEffects(effects: Effects, rename: Rename): Effects {
  const target = (one: Target): Target => ('location' in one ? { location: rename(one.location) } : one);
  return {
    ...pick(effects, ['gain', 'take', 'choose']),
    learn: effects.learn?.map(rename),
    discard: effects.discard?.map(target),
    open: effects.open?.map(target),
  };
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
