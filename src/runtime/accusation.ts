// The finale of a case with an accusation: help cards, the labyrinth and stars.
import type { Card, Case } from '../model/bundle.js';
import { personsOf } from '../model/cards.js';
import { walkLabyrinth } from '../model/labyrinth.js';
import type { Reason } from './refusals.js';
import type { Table } from './state.js';

function whyNoFinale(kase: Case, table: Table): Reason | undefined {
  if (!kase.accusation) return 'no-accusation';
  if (!table.over) return 'investigation-not-over';
  return table.outcome ? 'case-closed' : undefined;
}

function addStars(table: Table, stars: number): void {
  table.stars = Math.max(0, (table.stars ?? 0) + stars);
}

export function help(kase: Case, table: Table, card: Card): Reason | undefined {
  const reason = whyNoFinale(kase, table);
  if (reason) return reason;
  if (card.kind !== 'help') return 'not-a-help-card';
  if (table.finaleRead.includes(card.id)) return 'already-read';
  table.finaleRead.push(card.id);
  addStars(table, -1);
}

export function finaleCardOf(kase: Case, person: Card): Card | undefined {
  if (!kase.accusation) return undefined;
  const walk = walkLabyrinth(kase.accusation.labyrinth, person.letters ?? []);
  if (!('exit' in walk)) return undefined;
  return kase.cards.find((card) => card.kind === 'finale' && card.exit === walk.exit);
}

export function accuse(kase: Case, table: Table, person: Card): Reason | undefined {
  const reason = whyNoFinale(kase, table);
  if (reason) return reason;
  if (person.kind !== 'person') return 'not-a-person';
  if (table.accused.includes(person.id)) return 'already-accused';
  const finale = finaleCardOf(kase, person);
  if (!finale) return 'no-exit';
  table.accused.push(person.id);
  if (!table.finaleRead.includes(finale.id)) table.finaleRead.push(finale.id);
  addStars(table, finale.stars ?? 0);
  if (person.id === kase.solution.accusation?.culprit) close(kase, table, 'solved');
}

export function giveUp(kase: Case, table: Table): Reason | undefined {
  const reason = whyNoFinale(kase, table);
  if (reason) return reason;
  close(kase, table, 'gave-up');
}

function close(kase: Case, table: Table, outcome: 'solved' | 'gave-up'): void {
  table.outcome = outcome;
  table.finaleRead.push(...closingCards(kase).map((card) => card.id));
}

/** What is read once the case is closed: the report, then the epilogue. */
export function closingCards(kase: Case): Card[] {
  return ['report', 'epilogue'].flatMap((kind) => kase.cards.filter((card) => card.kind === kind));
}

export function accusationMoves(kase: Case, table: Table): string[] {
  if (whyNoFinale(kase, table)) return [];
  const helps = kase.cards.filter((card) => card.kind === 'help' && !table.finaleRead.includes(card.id));
  const suspects = personsOf(kase).filter((person) => !table.accused.includes(person.id));
  return [...helps.map(({ id }) => `help ${id}`), ...suspects.map(({ id }) => `accuse ${id}`), 'give-up'];
}
