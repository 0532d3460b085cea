// How the cards and marks of two versions differ, as they are written.
import { quote } from '../../check/phrases.js';
import { timeOf } from '../../insight/subjects.js';
import type { Card, Case } from '../../model/bundle.js';
import { byNumber } from '../../model/cards.js';
import {
  type CardLogic,
  cardIn,
  logicOf,
  type Operation,
  type TokenCounter,
  tokenOf,
} from '../../model/logic/index.js';
import type { Pairing } from './pairing.js';
import type { CardChanges, CardName, CaseDiff } from './results.js';

export const nameOfCard = ({ id, number, title }: Card): CardName => ({ id, number, title });

/** A mention shows a number or a title, which is reported for the card that it names. */
export const asWritten = (text: unknown) =>
  JSON.stringify(text, (_, value) => (value?.type === 'mention' ? value.of : value));

export function cardChanges(pairing: Pairing): CardChanges {
  const { before, after, names } = pairing;
  const pairs = pairing.cards.toSorted((a, b) => byNumber(a.after, b.after));
  const kept = new Set(names.values());
  const moved = (key: 'id' | 'number') =>
    pairs
      .filter((pair) => pair.before[key] !== pair.after[key])
      .map((pair) => ({ ...nameOfCard(pair.after), was: pair.before[key] }));
  return {
    added: after.cards
      .filter(({ id }) => !kept.has(id))
      .sort(byNumber)
      .map(nameOfCard),
    removed: before.cards
      .filter(({ id }) => !names.has(id))
      .sort(byNumber)
      .map(nameOfCard),
    renamed: moved('id'),
    renumbered: moved('number'),
    reworded: pairs
      .filter((pair) => wordingOf(pair.before) !== wordingOf(pair.after))
      .map((pair) => nameOfCard(pair.after)),
    changed: pairs
      .map((pair) => ({ ...nameOfCard(pair.after), keys: changedKeys(pairing, pair.before, pair.after) }))
      .filter(({ keys }) => keys.length > 0),
  };
}

function wordingOf({ title, text, front, image, frontImage, emotion, hints, otherwise }: Card): string {
  return asWritten([title, text, front, image, frontImage, emotion, hints, otherwise]);
}

function changedKeys(pairing: Pairing, old: Card, card: Card): CardChanges['changed'][number]['keys'] {
  const [before, after] = [rulesOf(pairing.before, old), rulesOf(pairing.after, card)];
  const renamed = (text: string | undefined) =>
    text?.replace(/[^\s(),]+/g, (one) => pairing.names.get(one) ?? one);
  const isSame = (key: string) => [before.get(key), renamed(before.get(key))].includes(after.get(key));
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((key) => !isSame(key))
    .map((key) => ({ key, before: before.get(key) ?? null, after: after.get(key) ?? null }));
}

/** A card's rules by key, about as a designer writes them. */
function rulesOf(kase: Case, { id, code }: Card): Map<string, string> {
  const card = cardIn(logicOf(kase), id);
  const { kind, deck, location, price, guard, essential, lookUp, letters, exit, stars } = card;
  const rules = Object.entries({
    kind,
    deck,
    location,
    time: timeOf(kase, card),
    cost: price.actions || undefined,
    pay: price.tokens.map(amountOf).join(', ') || undefined,
    requires: guard && quote(kase, guard),
    essential,
    code: code?.join(', '),
    combine: lookUp?.pair?.join(', '),
    evidence: lookUp?.evidence && quote(kase, lookUp.evidence),
    letters: letters?.join(' '),
    exit,
    stars,
  });
  const written = rules.filter(([, value]) => value !== undefined);
  return new Map([
    ...written.map(([key, value]): [string, string] => [key, String(value)]),
    ...effectsOf(kase, card),
  ]);
}

function effectsOf(kase: Case, { operations, branches }: CardLogic): Map<string, string> {
  const effects = new Map<string, string>();
  for (const operation of operations) {
    const { op, side } = operation;
    const test = side && branches[side.index];
    const text =
      operandsOf(operation) + (test ? ` ${side.isElse ? 'unless' : 'if'} ${quote(kase, test)}` : '');
    effects.set(op, effects.has(op) ? `${effects.get(op)}, ${text}` : text);
  }
  return effects;
}

function amountOf({ counter, amount }: { counter: 'discs' | TokenCounter; amount: number }): string {
  return `${amount} ${counter === 'discs' ? counter : tokenOf(counter)}`;
}

function operandsOf(operation: Operation): string {
  switch (operation.op) {
    case 'learn':
      return operation.facts.join(', ');
    case 'gain':
    case 'lose':
      return amountOf(operation);
    case 'discard':
    case 'open':
      return operation.piles.flatMap(({ target }) => Object.values(target)).join(', ');
    case 'take':
    case 'choose':
      return operation.cards.join(', ');
  }
}

export function markChanges({ before, after, names }: Pairing): CaseDiff['marks'] {
  const marksOf = ({ facts }: Case) =>
    facts.map(({ id, mark, packMark }) => ({ id, mark: packMark ?? mark ?? null }));
  const old = new Map(marksOf(before).map(({ id, mark }) => [names.get(id) ?? id, mark]));
  const current = new Map(marksOf(after).map(({ id, mark }) => [id, mark]));
  return [...new Set([...current.keys(), ...old.keys()])]
    .map((fact) => ({ fact, before: old.get(fact) ?? null, after: current.get(fact) ?? null }))
    .filter((mark) => mark.before !== mark.after);
}

export function renamedFacts({ before, names }: Pairing): CaseDiff['renamedFacts'] {
  const facts = before.facts.map(({ id }) => ({ id: names.get(id) ?? id, was: id }));
  return facts.filter(({ id, was }) => id !== was);
}
