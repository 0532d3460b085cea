// The written cards of a case or pack as the rows of a sheet.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Compiled, Sources } from '../../compile/compiled.js';
import { join } from '../../compile/load/paths.js';
import type { CaseSymbols } from '../../compile/names/symbols.js';
import type { Card, Case } from '../../model/bundle.js';
import { indexOf, isTopCard } from '../../model/cards.js';
import { composed } from '../../parse/names.js';
import { CardsText, type TypedCard } from '../cards-text.js';
import { keyIn, type Yaml } from '../yaml-text.js';
import { cellFor, tidy } from './cells.js';
import { CONTENT, KEY_COLUMNS } from './columns.js';

/** By the name of the column. */
export type Cells = Record<string, string>;

export interface CardRow {
  kase: Case;
  card: Card;
  /** Of its file, in the sources. */
  path: string;
  file: CardsText;
  typed: TypedCard;
  /** Those of `CONTENT`. A key's cell holds what applies to the card, be it its own or its file's default. */
  cells: Cells;
}

/** The keys whose defaults the top card of a deck passes over. */
const NOT_FOR_TOP_CARDS = ['cost', 'requires', 'pay'];

export function cardRows(sources: Sources, compiled: Compiled): CardRow[] {
  const pathOf = pathsBySpan(sources);
  return compiled.cases.flatMap(({ model }) => {
    const symbols = compiled.symbols.find(({ id }) => id === model.id) as CaseSymbols;
    const ids = new Map(symbols.cards.map(({ id, title }) => [`${title.file}:${title.line}`, id]));
    return symbols.files.slice(1).flatMap((name) => {
      const path = pathOf(name);
      const file = new CardsText(name, sources.read(path));
      return file.cards.flatMap((typed): CardRow[] => {
        const card = indexOf(model).find(ids.get(`${name}:${typed.line}`) ?? '');
        return card ? [{ kase: model, card, path, file, typed, cells: cellsOf(card, typed, file) }] : [];
      });
    });
  });
}

/** From a file as spans name it to its path in the sources. */
export function pathsBySpan({ root, paths }: Sources): (file: string) => string {
  const byName = new Map(paths.map((path) => [composed(join(root, path)), path]));
  return (file) => byName.get(composed(file)) ?? file;
}

export function defaultOf(file: CardsText, key: string): Yaml | undefined {
  return file.defaults[keyIn(file.defaults, key)];
}

function cellsOf(card: Card, { title, keys = {}, text }: TypedCard, file: CardsText): Cells {
  const cells: Cells = { id: card.id, title: tidy(title), text: tidy(text) };
  for (const { name, key, shape } of KEY_COLUMNS) {
    const inherited = isTopCard(card) && NOT_FOR_TOP_CARDS.includes(key) ? undefined : defaultOf(file, key);
    cells[name] = cellFor(keys[keyIn(keys, key)] ?? inherited, shape);
  }
  return cells;
}

/** Empty cells are left out, so that a later release's new columns do not outdate a sheet. */
export function fingerprintOf(cells: Cells): string {
  const filled = CONTENT.filter((name) => cells[name]).map((name) => [name, cells[name]]);
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(filled.sort())))).slice(0, 10);
}

/** Which card a row stands for, and what that card said when the row was exported. */
export function refOf({ kase, card, cells }: CardRow): string {
  return `${kase.id}/${card.id}/${fingerprintOf(cells)}`;
}
