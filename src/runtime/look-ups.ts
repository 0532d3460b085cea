// Cards that players find by naming them: with a code, or with a pair of face-up cards.
import type { Block, Card, Case, Inline } from '../model/bundle.js';
import { foldCode } from '../model/names.js';
import { say } from '../model/words.js';
import { whyBusy } from './investigation.js';
import type { Reason } from './refusals.js';
import { isFaceUp } from './reveal.js';
import type { Table } from './state.js';

/** The look-up that an attempt finds, or else what players are told of their miss. */
export type Finding = { card: Card } | { miss: Block[] };

export function takesCodes(kase: Case): boolean {
  return kase.cards.some((card) => card.code);
}

export function takesPairs(kase: Case): boolean {
  return [...kase.earlierPersons, ...kase.cards].some((card) => card.combine ?? card.otherwise);
}

export function cardWithCode(kase: Case, text: string): Card | undefined {
  const code = foldCode(text);
  return kase.cards.find((card) => card.code?.some((own) => foldCode(own) === code));
}

export function findByCode(kase: Case, table: Table, text: string): Finding | Reason {
  if (!takesCodes(kase)) return 'no-codes';
  if (foldCode(text) === '') return 'not-a-move';
  const card = cardWithCode(kase, text);
  return whyBusy(table) ?? (card ? { card } : { miss: replyToMiss(kase) });
}

export function findByPair(kase: Case, table: Table, first: Card, second: Card): Finding | Reason {
  if (!takesPairs(kase)) return 'no-pairs';
  const pair = [first, second];
  const reason = whyBusy(table) ?? (first === second ? 'same-card' : undefined);
  if (reason) return reason;
  if (!pair.every(({ id }) => isFaceUp(table, id))) return 'not-face-up';
  const card = kase.cards.find(({ combine }) => pair.every(({ id }) => combine?.includes(id)));
  return card ? { card } : { miss: replyToMiss(kase, pair) };
}

/** The `otherwise` of the cards that were combined, or else the case's own words for a miss. */
export function replyToMiss(kase: Case, pair: Card[] = []): Block[] {
  const replies = pair.flatMap((card) => card.otherwise ?? []);
  if (replies.length > 0) return replies;
  return kase.misses?.text ?? [{ type: 'paragraph', children: [say(kase, 'nothingHappens')] }];
}

/** The look-ups that have hints. Players know each by its place in this list, from 1, and by its `front`. */
export function puzzlesOf(kase: Case): Card[] {
  return kase.cards.filter((card) => card.hints);
}

/** One hint for a puzzle of the player's view. Both count from 1. Asking is free, and is no move. */
export function hintFor(kase: Case, puzzle: number, hint: number): Inline[] | undefined {
  return puzzlesOf(kase)[puzzle - 1]?.hints?.[hint - 1];
}
