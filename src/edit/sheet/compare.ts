// Sets each row of a sheet beside its card, and says what the import is to change.
import type { Case } from '../../model/bundle.js';
import { foldName } from '../../model/names.js';
import { quote } from '../../parse/findings.js';
import type { YamlKeys } from '../yaml-text.js';
import { cellFor, valueIn } from './cells.js';
import { CONTENT, KEY_COLUMNS } from './columns.js';
import { damageTo } from './damage.js';
import type { SheetRow } from './grid.js';
import type { Match } from './match.js';
import type { Remarks } from './remarks.js';
import { type CardRow, type Cells, fingerprintOf } from './rows.js';

export interface Change {
  action: 'change' | 'add' | 'delete';
  row: SheetRow;
  kase: Case;
  /** Absent for a new card. */
  source?: CardRow;
  /** The columns that differ from the card. For a new card, all that the sheet has. */
  columns: string[];
  /** The new value of each key among them. An emptied one is undefined. */
  keys: YamlKeys;
}

const AS_TEXT =
  'Format the column as text and type the value again, or work in an .xlsx from "casewright sheet export".';
const YES = /^(yes|y|x|true|1|delete)$/i;
const NO = /^(no|n|false|0|)$/i;

export class Comparison {
  private readonly names: Set<string>;
  private readonly numbers: Set<string>;

  constructor(
    cases: Case[],
    rows: SheetRow[],
    private readonly remarks: Remarks,
    /** Rows win over cards that may have changed since. */
    private readonly overwrite: boolean,
  ) {
    const things = cases.flatMap((kase) => [...kase.cards, ...kase.locations]);
    const titles = [...things.map(({ title }) => title), ...rows.map(({ cells }) => cells.title ?? '')];
    this.names = new Set([...things.map(({ id }) => id), ...titles.map(foldName)]);
    this.numbers = new Set(cases.flatMap((kase) => kase.cards.map(({ number }) => number)));
  }

  /** Undefined if the row changes nothing, or cannot be taken. */
  changeFor(match: Match): Change | undefined {
    const { row, kase, source, fingerprint } = match;
    const before = source?.cells ?? {};
    const isDeleted = this.asksToDelete(row);
    const { columns, keys, cells } = this.differences(row, source?.cells);
    const isUntouched = columns.length === 0 || fingerprintOf({ ...before, ...cells }) === fingerprint;
    if (source ? isUntouched && !isDeleted : isDeleted) return undefined;
    if (source && !this.isCurrent(match, source)) return undefined;
    if (isDeleted) return { action: 'delete', row, kase, source, columns: [], keys: {} };
    for (const column of columns) this.judge(row, column, before[column] ?? '', keys);
    return { action: source ? 'change' : 'add', row, kase, source, columns, keys };
  }

  /** The printed number is never written, but whoever changed it meant something by that. */
  noteNumber({ row, source, fingerprint }: Match): void {
    const [text = '', was = ''] = [row.cells.number, source?.card.number];
    if (text === '' || text === was) return;
    const damage = damageTo({ column: 'number', raw: row.raw.number ?? null, text, was }, new Set());
    if (damage)
      this.remarks.onCell(
        'ignored-cell',
        row.index,
        'number',
        damage,
        'No harm is done: this column is read-only.',
      );
    // An exported number goes out of date by itself, when a card is added before it.
    else if (fingerprint === undefined)
      this.remarks.onCell(
        'ignored-cell',
        row.index,
        'number',
        'this column is read-only.',
        'To fix the number of a card, add a column "fixed number".',
      );
  }

  private differences(row: SheetRow, before: Cells | undefined) {
    const [cells, keys]: [Cells, YamlKeys] = [{}, {}];
    for (const name of CONTENT) {
      const [text, column] = [row.cells[name], KEY_COLUMNS.find((one) => one.name === name)];
      if (text === undefined || text === before?.[name]) continue;
      if (name === 'id' && before && ['', before.id].includes(foldName(text))) continue;
      const value = column && text !== '' ? valueIn(text, column.shape, this.names) : undefined;
      if (column && value !== undefined && cellFor(value, column.shape) === before?.[name]) continue;
      cells[name] = text;
      if (column) keys[column.key] = value;
    }
    return { columns: Object.keys(cells), keys, cells };
  }

  private asksToDelete({ index, cells }: SheetRow): boolean {
    const text = cells.delete ?? '';
    if (!YES.test(text) && !NO.test(text))
      this.remarks.onCell(
        'bad-sheet',
        index,
        'delete',
        `${quote(text)} is neither yes nor no.`,
        'Write "yes", or leave it empty.',
      );
    return YES.test(text);
  }

  private isCurrent({ row, fingerprint }: Match, { cells, path, typed }: CardRow): boolean {
    if (this.overwrite || fingerprint === fingerprintOf(cells)) return true;
    const card = `${quote(typed.title)} (${path}:${typed.line})`;
    const message =
      fingerprint === undefined
        ? `it differs from ${card}, and without a "ref" there is no telling which is newer.`
        : `${card} has changed since the export, and so has this row.`;
    const hint = 'Export again and repeat your change there, or let the sheet win with --overwrite.';
    this.remarks.onRow('stale-row', row.index, message, hint);
    return false;
  }

  private judge({ index, cells, raw }: SheetRow, column: string, was: string, keys: YamlKeys): void {
    const text = cells[column] ?? '';
    const damage = damageTo({ column, raw: raw[column] ?? null, text, was }, this.numbers);
    const key = KEY_COLUMNS.find(({ name }) => name === column);
    if (damage) this.remarks.onCell('damaged-cell', index, column, damage, AS_TEXT);
    else if (column === 'title' && text === '')
      this.remarks.onCell(
        'bad-sheet',
        index,
        column,
        'a card needs a title.',
        'Give it one. To remove a card, write "yes" under "delete".',
      );
    else if (key && text !== '' && keys[key.key] === undefined)
      this.remarks.onCell(
        'bad-sheet',
        index,
        column,
        `${quote(text)} cannot be read.`,
        `It takes ${key.shape.expects}, as in a card's yaml block.`,
      );
  }
}
