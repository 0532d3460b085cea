// The moves of the investigation. Each returns the reason why it is illegal, or makes the move.
import type { Case } from '../model/bundle.js';
import { type CardLogic, cardIn, counterIn, type Logic, logicOf, newsAt } from '../model/logic/index.js';
import type { Reason } from './refusals.js';
import { addTo, held, isFaceUp, isTrue, reveal, revealLast, runScript } from './reveal.js';
import type { Beginning, Table } from './state.js';

export function setUp(kase: Case, { carried = [], budget }: Beginning = {}): Table {
  const logic = logicOf(kase);
  const persons = logic.cards.filter((card) => card.kind === 'person');
  const known = logic.carry.filter((fact) => carried.includes(fact));
  const table: Table = {
    case: kase.id,
    moves: [],
    players: 1,
    turn: 1,
    over: false,
    hour: null,
    actions: budget ?? counterIn(logic, 'actions')?.start ?? null,
    discs: counterIn(logic, 'discs')?.start ?? 0,
    visited: false,
    facts: new Set(known),
    dealt: new Set(),
    read: new Set(persons.map((person) => person.id)),
    readBefore: persons.length,
    discarded: new Set(),
    choices: [],
    stars: kase.accusation ? kase.cards.filter((card) => card.kind === 'help').length : null,
    accused: [],
    finaleRead: [],
    outcome: null,
    answers: [],
  };
  if (kase.tokens) table.tokens = Object.fromEntries(kase.tokens.map(({ id, start }) => [id, start]));
  if (known.length > 0) table.carried = known;
  if (budget !== undefined) table.budget = budget;
  runScript(logic, table, logic.start);
  if (logic.hours > 0) beginHour(logic, table, 0);
  settle(logic, table);
  return table;
}

function beginHour(logic: Logic, table: Table, hour: number): void {
  table.hour = hour;
  table.visited = false;
  for (const news of newsAt(logic, hour)) {
    if (isTrue(table, news.guard)) reveal(logic, table, news.id);
  }
}

/** After setup and after each move, once all that it reveals is finished. */
function settle(logic: Logic, table: Table): void {
  if (logic.endsWhen && isTrue(table, logic.endsWhen)) {
    table.over = true;
    table.choices = [];
  }
  while (table.choices[0]?.every((id) => whyShut(table, cardIn(logic, id)))) table.choices.shift();
}

function whyShut(table: Table, card: CardLogic): Reason | undefined {
  if (table.discarded.has(card.id)) return 'discarded';
  if (table.read.has(card.id)) return 'already-read';
  if (!isTrue(table, card.guard)) return 'locked';
  const canPay = card.price.tokens.every(({ counter, amount }) => held(table, counter) >= amount);
  return canPay ? undefined : 'too-few-tokens';
}

function whyOutOfReach(table: Table, { id, lookUp }: CardLogic): Reason | undefined {
  if (table.read.has(id)) return undefined;
  if (!lookUp) return table.dealt.has(id) ? undefined : 'not-dealt';
  return lookUp.pair?.some((card) => !isFaceUp(table, card)) ? 'not-face-up' : undefined;
}

export function whyBusy(table: Table): Reason | undefined {
  if (table.over) return 'investigation-over';
  return table.choices.length > 0 ? 'choice-pending' : undefined;
}

function whyNotRead(table: Table, card: CardLogic): Reason | undefined {
  const reason = whyBusy(table) ?? whyOutOfReach(table, card) ?? whyShut(table, card);
  if (reason) return reason;
  if (table.actions !== null && card.price.actions > table.actions) return 'too-costly';
  if (card.price.visits === 0 || table.hour === null) return undefined;
  if (card.time && (table.hour < card.time.from || table.hour > card.time.to)) return 'wrong-hour';
  return table.visited && table.discs === 0 ? 'visit-used' : undefined;
}

function whyNotChoose(table: Table, card: CardLogic): Reason | undefined {
  if (table.over) return 'investigation-over';
  const [options] = table.choices;
  if (!options) return 'no-choice';
  return options.includes(card.id) ? whyShut(table, card) : 'not-an-option';
}

export function read(logic: Logic, table: Table, card: CardLogic): Reason | undefined {
  const reason = whyNotRead(table, card);
  if (reason) return reason;
  pay(table, card);
  payTokens(logic, table, card);
  if (table.actions === 0) {
    revealLast(logic, table, card.id);
    table.over = true;
  } else {
    reveal(logic, table, card.id);
    endMove(logic, table);
  }
}

function pay(table: Table, card: CardLogic): void {
  if (table.actions !== null) table.actions -= card.price.actions;
  if (card.price.visits === 0 || table.hour === null) return;
  if (table.visited) table.discs -= 1;
  table.visited = true;
}

function payTokens(logic: Logic, table: Table, card: CardLogic): void {
  for (const { counter, amount } of card.price.tokens) addTo(logic, table, counter, -amount);
}

/** A code or a pair that finds nothing pays as far as the actions go. */
export function miss(logic: Logic, table: Table): Reason | undefined {
  const reason = whyBusy(table);
  if (reason) return reason;
  if (table.actions !== null) table.actions = Math.max(0, table.actions - logic.missCost);
  if (table.actions === 0) table.over = true;
  else endMove(logic, table);
}

export function choose(logic: Logic, table: Table, card: CardLogic): Reason | undefined {
  const reason = whyNotChoose(table, card);
  if (reason) return reason;
  table.choices.shift();
  payTokens(logic, table, card);
  reveal(logic, table, card.id);
  endMove(logic, table);
}

/** A turn lasts until the choices that it brought have been made. */
function endMove(logic: Logic, table: Table): void {
  settle(logic, table);
  if (table.choices.length === 0) table.turn = (table.turn % table.players) + 1;
}

export function wait(logic: Logic, table: Table): Reason | undefined {
  if (table.hour === null) return 'no-clock';
  const reason = whyBusy(table);
  if (reason) return reason;
  if (table.hour + 1 < logic.hours) beginHour(logic, table, table.hour + 1);
  else table.over = true;
  settle(logic, table);
}

export function finish(table: Table): Reason | undefined {
  const reason = whyBusy(table);
  if (reason) return reason;
  table.over = true;
}

export function investigationMoves(logic: Logic, table: Table): string[] {
  const [options] = table.choices;
  if (options) {
    const open = [...new Set(options)].filter((id) => !whyNotChoose(table, cardIn(logic, id)));
    return open.map((id) => `choose ${id}`);
  }
  const reads = logic.cards.filter((card) => !whyNotRead(table, card)).map((card) => `read ${card.id}`);
  return table.hour === null ? [...reads, 'finish'] : [...reads, 'wait', 'finish'];
}
