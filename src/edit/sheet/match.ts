// Which card each row of a sheet stands for.
import type { Case } from '../../model/bundle.js';
import { foldName } from '../../model/names.js';
import { listed, quote } from '../../parse/findings.js';
import type { SheetRow } from './grid.js';
import type { Remarks } from './remarks.js';
import { type CardRow, fingerprintOf } from './rows.js';

export interface Match {
  row: SheetRow;
  kase: Case;
  /** Absent for a new card. */
  source?: CardRow;
  /** Of the card when the row was exported. Absent for a row that was written by hand. */
  fingerprint?: string;
}

const keyOf = (kase: string, name: string) => `${kase}/${foldName(name)}`;

export function matchRows(rows: SheetRow[], cards: CardRow[], cases: Case[], remarks: Remarks): Match[] {
  const byId = new Map(cards.map((card) => [keyOf(card.kase.id, card.card.id), card]));
  const originals = originalsIn(rows, byId);
  const matches: Match[] = [];
  for (const row of rows) {
    const [caseId, cardId = '', fingerprint] = row.cells.ref?.split('/') ?? [];
    const kase = caseOf(row, caseId || row.cells.case, cases, matches.at(-1)?.kase, remarks);
    if (!kase) break;
    const source = byId.get(keyOf(kase.id, cardId));
    if (!originals.has(row)) matches.push({ row: withoutCopiedId(row, cardId), kase });
    else if (source) matches.push({ row, kase, source, fingerprint });
    else if (fingerprintOf(row.cells) !== fingerprint && !isImported(row, kase, cards)) {
      const hint = 'Export again. To add it as a new card, clear its "ref".';
      remarks.onRow(
        'stale-row',
        row.index,
        `${quote(cardId)} has been renamed or removed since the export.`,
        hint,
      );
    }
  }
  matchByName(matches, cards);
  return matches;
}

/** People start a card by copying a row. Of rows with one ref, the card's own is the one with its title. */
function originalsIn(rows: SheetRow[], byId: Map<string, CardRow>): Set<SheetRow> {
  const originals = new Map<string, SheetRow>();
  for (const row of rows) {
    const [caseId = '', cardId] = row.cells.ref?.split('/') ?? [];
    if (cardId === undefined) continue;
    const key = keyOf(caseId, cardId);
    const [first, title] = [originals.get(key), byId.get(key)?.cells.title];
    if (!first || (first.cells.title !== title && row.cells.title === title)) originals.set(key, row);
  }
  return new Set(originals.values());
}

function withoutCopiedId(row: SheetRow, copied: string): SheetRow {
  return copied && row.cells.id === copied ? { ...row, cells: { ...row.cells, id: '', number: '' } } : row;
}

/** An earlier import of the same sheet has deleted the card, or given it this row's title and so a new id. */
function isImported({ cells }: SheetRow, kase: Case, cards: CardRow[]): boolean {
  const isSame = (card: CardRow) =>
    fingerprintOf({ ...card.cells, ...cells, id: card.card.id }) === fingerprintOf(card.cells);
  return (
    Boolean(cells.delete) ||
    cards.some((card) => card.kase === kase && card.cells.title === cells.title && isSame(card))
  );
}

function caseOf(
  row: SheetRow,
  name: string | undefined,
  cases: Case[],
  above: Case | undefined,
  remarks: Remarks,
) {
  const kase = name ? cases.find(({ id }) => id === foldName(name)) : cases.length === 1 ? cases[0] : above;
  if (kase) return kase;
  const message = name
    ? `it belongs to the case ${quote(name)}, which is not here.`
    : 'it does not say which case it belongs to.';
  remarks.onRow(
    'bad-sheet',
    row.index,
    message,
    `Under "case", write ${listed(
      cases.map(({ id }) => id),
      'or',
    )}.`,
  );
  return undefined;
}

/** A row without a ref is the card with its id or title, unless another row has that card already. */
function matchByName(matches: Match[], cards: CardRow[]): void {
  const taken = new Set(matches.map(({ source }) => source));
  const free = new Map<string, CardRow[]>();
  for (const card of cards.filter((one) => !taken.has(one))) {
    for (const key of new Set([card.card.id, card.typed.title].map((name) => keyOf(card.kase.id, name))))
      free.set(key, [...(free.get(key) ?? []), card]);
  }
  for (const match of matches.filter(({ source }) => !source)) {
    const { id, title = '' } = match.row.cells;
    match.source = free.get(keyOf(match.kase.id, id || title))?.find((card) => !taken.has(card));
    taken.add(match.source);
  }
}
