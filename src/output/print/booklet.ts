// What booklet.typ can set: documents that run over as many pages as they need.
import type { Block, Card, Case, Inline } from '../../model/bundle.js';
import { indexOf } from '../../model/cards.js';
import { say, type WordKey } from '../../model/words.js';

export type Cell = string | Inline[];

export type Part =
  | { kind: 'subheading'; text: Inline[] }
  | { kind: 'prose'; blocks: Block[] }
  | { kind: 'listing'; heads: string[]; shares: number[]; rows: Cell[][] }
  | { kind: 'index'; entries: { key: Inline[]; number: string }[] }
  | { kind: 'paragraphs'; paragraphs: { number: string; blocks: Block[] }[] }
  /** The same text in one language, or in two side by side. */
  | { kind: 'passage'; columns: Column[] };

export interface Column {
  language: string;
  title: Inline[];
  aside: string;
  blocks: Block[];
  instructions: Inline[][];
}

export interface Section {
  heading: string;
  parts: Part[];
  onNewPage?: boolean;
}

export function paragraph(...children: Inline[]): Part {
  return { kind: 'prose', blocks: [{ type: 'paragraph', children }] };
}

export function labelled(kase: Case, key: WordKey, value: Inline[]): Part {
  return paragraph({ type: 'strong', children: [`${say(kase, key)}: `] }, ...value);
}

/** Each column is its heading and its share of the width. One that is empty all the way down is left out. */
export function listing(kase: Case, columns: Partial<Record<WordKey, number>>, rows: Cell[][]): Part[] {
  const isUsed = (_: unknown, column: number) => rows.some((row) => row[column]?.length);
  const used = (Object.entries(columns) as [WordKey, number][]).filter(isUsed);
  if (used.length === 0) return [];
  const heads = used.map(([key]) => say(kase, key));
  return [
    {
      kind: 'listing',
      heads,
      shares: used.map(([, share]) => share),
      rows: rows.map((row) => row.filter(isUsed)),
    },
  ];
}

/** `8.3 The cellar`. */
export function numberAndTitle(card: Card): Inline[] {
  return [numberOf(card), ` ${card.title}`];
}

export function numberOf({ number }: Card): Inline {
  return { type: 'mention', of: 'card', text: number, number };
}

/** The cards on which some operations stand, each once. Those with no card stand in the set-up. */
export function ownersOf(kase: Case, sources: { owner: { id: string } | undefined }[]): Inline[] {
  const ids = [...new Set(sources.map(({ owner }) => owner?.id))];
  return oneBelowAnother(
    ids.map((id) =>
      id === undefined ? [say(kase, 'solutionSetUp')] : numberAndTitle(indexOf(kase).card(id)),
    ),
  );
}

export function oneBelowAnother(lines: Inline[][]): Inline[] {
  return lines.flatMap((line, index): Inline[] => (index === 0 ? line : [{ type: 'break' }, ...line]));
}
