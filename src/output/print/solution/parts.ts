// What solution.typ can set.
import type { Block, Card, Case, Inline } from '../../../model/bundle.js';
import { say, type WordKey } from '../../../model/words.js';

export type Cell = string | Inline[];

export type Part =
  | { kind: 'subheading'; text: Inline[] }
  | { kind: 'prose'; blocks: Block[] }
  | { kind: 'listing'; heads: string[]; shares: number[]; rows: Cell[][] };

export interface Section {
  heading: string;
  parts: Part[];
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
export function numberAndTitle({ number, title }: Card): Inline[] {
  return [{ type: 'mention', of: 'card', text: number, number }, ` ${title}`];
}

export function oneBelowAnother(lines: Inline[][]): Inline[] {
  return lines.flatMap((line, index): Inline[] => (index === 0 ? line : [{ type: 'break' }, ...line]));
}
