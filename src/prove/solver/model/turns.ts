// A turn is a `read` or a `wait` with all that it reveals and all the choices that it brings. Nothing
// comes between those, and no turn is taken twice, so a play is a set of turns, in some order.

import type { Range } from '../../../model/bundle.js';
import { newsAt, type Operation, perLogic, sourcesOf } from '../../../model/logic/index.js';
import type { State } from '../../../runtime/state.js';
import { append } from './lists.js';
import { revealedBy } from './operations.js';
import { type Card, type Rules, rulesOf } from './rules.js';
import { allOf, fails, forEachLeaf, isSet, type Subject, type Test } from './tests.js';

export type Turn = {
  /** All that it needs but its price. */
  legal: Test;
  affordable: Test;
  /** The hours in which it can be taken. */
  hours: Range;
  footprint: Footprint;
} & (
  | { is: 'read'; card: Card }
  | { is: 'wait'; hour: number; news: Card[] }
  /** The rest of a turn that began before the question: the choices that are queued. */
  | { is: 'queue'; choices: Card[][] }
);

/** All that a turn can touch, whatever its branches and choices come to. */
export interface Footprint {
  cards: Set<Card>;
  options: Set<Card>;
  changes: Set<Subject>;
  /** What the course of the turn depends on, besides whether its cards are read or discarded. */
  tests: Test[];
}

const allTurns = perLogic((logic): Turn[] => {
  const rules = rulesOf(logic);
  const piles = sourcesOf(logic, 'open').flatMap((source) => source.piles);
  const dealt = new Set(piles.flatMap(({ cards, top }) => cards.filter((id) => id !== top)));
  const readable = logic.cards.filter(({ id, lookUp }) => lookUp || dealt.has(id));
  const waits = Array.from({ length: logic.hours - 1 }, (_, hour) => waitTurn(rules, hour + 1));
  return [...readable.map(({ id }) => readTurn(rules, rules.card(id))), ...waits];
});

/** The turns that can make a difference to a goal, directly or through each other. */
export function turnsFor(rules: Rules, goal: Test, state: State, lastHour = 0): Turn[] {
  const changers = changersIn(rules.logic);
  const found = new Set([queueTurn(rules, state.choices, 0)]);
  const noted = new Set<Subject>();
  const note = (subject: Subject) => {
    if (!noted.has(subject)) for (const turn of changers.get(subject) ?? []) found.add(turn);
    noted.add(subject);
  };
  const noteTest = (test: Test) => forEachLeaf(test, note);
  noteTest(allOf(goal, rules.hasBegun(lastHour)));
  for (const turn of found) {
    for (const test of [turn.legal, turn.affordable, ...turn.footprint.tests]) noteTest(test);
    for (const card of turn.footprint.cards) [card.read, card.discarded].forEach(note);
    if (visitsOf(turn) === 0 || rules.logic.hours === 0) continue;
    // A visit is paid for with a disc, or with an hour of its own.
    note('discs');
    noteTest(rules.hasBegun(turn.hours.to));
  }
  return everyTurn(rules).filter((turn) => found.has(turn));
}

export function everyTurn(rules: Rules): Turn[] {
  return allTurns(rules.logic);
}

const changersIn = perLogic((logic) => byChange(allTurns(logic)));

export function byChange(turns: readonly Turn[]): Map<Subject, Turn[]> {
  const changers = new Map<Subject, Turn[]>();
  for (const turn of turns) {
    for (const subject of turn.footprint.changes) append(changers, subject, turn);
  }
  return changers;
}

export function actionsOf(turn: Turn): number {
  return turn.is === 'read' ? turn.card.logic.price.actions : 0;
}

export function visitsOf(turn: Turn): number {
  return turn.is === 'read' ? turn.card.logic.price.visits : 0;
}

export function queueTurn(rules: Rules, queued: readonly string[][], hour: number): Turn {
  const choices = queued.map((options) => optionsOf(rules, options));
  const footprint = footprintOf(rules, [], choices.flat());
  const hours = { from: hour, to: hour };
  return { is: 'queue', choices, legal: allOf(), affordable: allOf(), hours, footprint };
}

export function optionsOf(rules: Rules, ids: readonly string[]): Card[] {
  return [...new Set(ids)].map((id) => rules.card(id));
}

function readTurn(rules: Rules, card: Card): Turn {
  const { time, price, lookUp } = card.logic;
  const tests = [card.open];
  if (!lookUp) tests.push(isSet(card.dealt));
  for (const id of lookUp?.pair ?? []) tests.push(rules.testOf({ card: id }));
  if (lookUp?.evidence) tests.push(rules.testOf(lookUp.evidence, 'evidence'));
  const isTimed = price.visits > 0 && rules.logic.hours > 0 && time;
  const hours = isTimed ? time : { from: 0, to: Math.max(0, rules.logic.hours - 1) };
  if (isTimed) tests.push(rules.hasBegun(hours.from), fails(rules.hasBegun(hours.to + 1)));
  const footprint = footprintOf(rules, [card]);
  for (const { counter } of card.price) footprint.changes.add(counter);
  return { is: 'read', card, legal: allOf(...tests), affordable: card.affordable, hours, footprint };
}

function waitTurn(rules: Rules, hour: number): Turn {
  const news = newsAt(rules.logic, hour).map(({ id }) => rules.card(id));
  const footprint = footprintOf(rules, news);
  footprint.changes.add(rules.hour(hour));
  footprint.tests.push(...news.map(({ guard }) => guard));
  const legal = allOf(rules.hasBegun(hour - 1), fails(rules.hasBegun(hour)), rules.goesOn);
  return { is: 'wait', hour, news, legal, affordable: allOf(), hours: { from: hour, to: hour }, footprint };
}

export function footprintOf(rules: Rules, revealed: Card[], offered: Card[] = []): Footprint {
  const cards = new Set([...revealed, ...offered]);
  const footprint: Footprint = { cards, options: new Set(offered), changes: new Set(), tests: [] };
  for (const card of cards) {
    footprint.changes.add(card.read);
    for (const { test, ifTrue, ifFalse } of card.branches) {
      footprint.tests.push(test);
      footprint.changes.add(ifTrue).add(ifFalse);
    }
    for (const operation of card.operations) {
      for (const subject of changedBy(rules, operation)) footprint.changes.add(subject);
      const options = operation.op === 'choose' ? optionsOf(rules, operation.cards) : [];
      for (const option of options) footprint.options.add(option);
      for (const next of [...options, ...optionsOf(rules, revealedBy(operation))]) cards.add(next);
    }
  }
  for (const option of footprint.options) {
    footprint.tests.push(option.guard, option.affordable, rules.goesOn);
    for (const { counter } of option.price) footprint.changes.add(counter);
  }
  return footprint;
}

/** What an operation changes by itself, without the cards that it reveals. */
export function changedBy(rules: Rules, operation: Operation): Subject[] {
  switch (operation.op) {
    case 'learn':
      return operation.facts.map((fact) => rules.fact(fact));
    case 'gain':
    case 'lose':
      return [operation.counter];
    case 'discard':
      return operation.piles.flatMap(({ cards }) => cards.map((id) => rules.card(id).discarded));
    case 'open':
      return operation.piles.flatMap(({ cards }) => cards.map((id) => rules.card(id).dealt));
    case 'take':
    case 'choose':
      return [];
  }
}
