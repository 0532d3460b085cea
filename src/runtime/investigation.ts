// The moves of the investigation. Each returns the reason why it is illegal, or makes the move.
import type { Card, Case } from '../model/bundle.js';
import { indexOf, personsOf } from '../model/cards.js';
import type { Reason } from './refusals.js';
import { isTrue, reveal, revealLast, runScript } from './reveal.js';
import type { Table } from './state.js';

export function setUp(kase: Case): Table {
  const table: Table = {
    case: kase.id,
    moves: [],
    players: 1,
    turn: 1,
    over: false,
    hour: null,
    actions: kase.actions,
    discs: Math.min(kase.discs.start, kase.discs.supply),
    visited: false,
    facts: new Set(),
    dealt: new Set(),
    read: new Set(personsOf(kase).map((person) => person.id)),
    readBefore: personsOf(kase).length,
    discarded: new Set(),
    choices: [],
    stars: kase.accusation ? kase.cards.filter((card) => card.kind === 'help').length : null,
    accused: [],
    finaleRead: [],
    outcome: null,
    answers: [],
  };
  runScript(kase, table, kase.start);
  if (kase.hours.length > 0) beginHour(kase, table, 0);
  dropLapsedChoices(kase, table);
  return table;
}

function beginHour(kase: Case, table: Table, hour: number): void {
  table.hour = hour;
  table.visited = false;
  for (const news of indexOf(kase).newsAt(hour)) {
    if (isTrue(table, news.requires)) reveal(kase, table, news);
  }
}

function dropLapsedChoices(kase: Case, table: Table): void {
  const index = indexOf(kase);
  while (table.choices[0]?.every((id) => whyShut(table, index.card(id)))) table.choices.shift();
}

function whyShut(table: Table, card: Card): Reason | undefined {
  if (table.discarded.has(card.id)) return 'discarded';
  if (table.read.has(card.id)) return 'already-read';
  return isTrue(table, card.requires) ? undefined : 'locked';
}

function whyBusy(table: Table): Reason | undefined {
  if (table.over) return 'investigation-over';
  return table.choices.length > 0 ? 'choice-pending' : undefined;
}

export function whyNotRead(table: Table, card: Card): Reason | undefined {
  const busy = whyBusy(table);
  if (busy) return busy;
  if (!table.dealt.has(card.id) && !table.read.has(card.id)) return 'not-dealt';
  const shut = whyShut(table, card);
  if (shut) return shut;
  if (table.actions !== null && card.cost > table.actions) return 'too-costly';
  if (card.kind !== 'location' || table.hour === null) return undefined;
  if (card.time && (table.hour < card.time.from || table.hour > card.time.to)) return 'wrong-hour';
  return table.visited && table.discs === 0 ? 'visit-used' : undefined;
}

export function whyNotChoose(table: Table, card: Card): Reason | undefined {
  if (table.over) return 'investigation-over';
  const [options] = table.choices;
  if (!options) return 'no-choice';
  return options.includes(card.id) ? whyShut(table, card) : 'not-an-option';
}

export function read(kase: Case, table: Table, card: Card): Reason | undefined {
  const reason = whyNotRead(table, card);
  if (reason) return reason;
  pay(table, card);
  if (table.actions === 0) {
    revealLast(table, card);
    table.over = true;
  } else {
    reveal(kase, table, card);
    endMove(kase, table);
  }
}

function pay(table: Table, card: Card): void {
  if (table.actions !== null) table.actions -= card.cost;
  if (card.kind !== 'location' || table.hour === null) return;
  if (table.visited) table.discs -= 1;
  table.visited = true;
}

export function choose(kase: Case, table: Table, card: Card): Reason | undefined {
  const reason = whyNotChoose(table, card);
  if (reason) return reason;
  table.choices.shift();
  reveal(kase, table, card);
  endMove(kase, table);
}

/** A turn lasts until the choices that it brought have been made. */
function endMove(kase: Case, table: Table): void {
  dropLapsedChoices(kase, table);
  if (table.choices.length === 0) table.turn = (table.turn % table.players) + 1;
}

export function wait(kase: Case, table: Table): Reason | undefined {
  if (table.hour === null) return 'no-clock';
  const reason = whyBusy(table);
  if (reason) return reason;
  if (table.hour + 1 < kase.hours.length) beginHour(kase, table, table.hour + 1);
  else table.over = true;
  dropLapsedChoices(kase, table);
}

export function finish(table: Table): Reason | undefined {
  const reason = whyBusy(table);
  if (reason) return reason;
  table.over = true;
}

export function investigationMoves(kase: Case, table: Table): string[] {
  const [options] = table.choices;
  const index = indexOf(kase);
  if (options) {
    const open = [...new Set(options)].filter((id) => !whyNotChoose(table, index.card(id)));
    return open.map((id) => `choose ${id}`);
  }
  const reads = kase.cards.filter((card) => !whyNotRead(table, card)).map((card) => `read ${card.id}`);
  return table.hour === null ? [...reads, 'finish'] : [...reads, 'wait', 'finish'];
}
