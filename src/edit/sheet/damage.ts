// Recognises what a spreadsheet does to text that looks like a number, a date or a formula.
import { quote } from '../../parse/findings.js';
import { KEY_COLUMNS } from './columns.js';
import type { RawCell } from './grid.js';

const MONTH = '(?:jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])\\p{L}{0,6}\\.?';
const DAY_AND_MONTH = new RegExp(
  `^(?:\\d{1,2}\\.?[- /]${MONTH}|${MONTH}[- /]\\d{1,2})(?:[- /]\\d{2,4})?$`,
  'iu',
);
const DATE_IN_DIGITS = /^\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?:[ T][\d:]+)?$/;
const TIME_WITH_SECONDS = /^\d{1,2}:\d\d:\d\d(?: [AP]M)?$/i;
const FAILED_FORMULA = /^(?:#[A-Z/0]{3,}[?!]|#N\/A|Err:\d{3})$/;
/** The days from 1900 by which spreadsheets keep a date of these decades. */
const DAY_NUMBER = /^[45]\d{4}$/;

/** In these a date can be meant, so it is damage only where the card had a span or a number before. */
const PROSE = new Set(['title', 'text', 'front', 'emotion', 'otherwise', 'hints', 'code', 'data']);
const WHOLE_NUMBERS = new Set(
  KEY_COLUMNS.filter(({ shape }) => shape.type === 'token').map(({ name }) => name),
);

export interface ChangedCell {
  column: string;
  raw: RawCell;
  text: string;
  /** What the card has, or '' for a new card. */
  was: string;
}

/** What has happened to the cell, if it looks damaged. `numbers` are the printed numbers of the case. */
export function damageTo(
  { column, raw, text, was }: ChangedCell,
  numbers: ReadonlySet<string>,
): string | undefined {
  const of = was === '' ? 'what was typed' : quote(was);
  if (FAILED_FORMULA.test(text)) return `the spreadsheet took ${of} for a formula, and left ${text}.`;
  const wasDigits = /^\d+\s*[-–./:]\s*\d+$/.test(was);
  const readsAsDate = [DAY_AND_MONTH, DATE_IN_DIGITS, TIME_WITH_SECONDS].some((form) => form.test(text));
  const isDate = readsAsDate || (DAY_NUMBER.test(text) && (wasDigits || column === 'time'));
  if (raw instanceof Date || (isDate && (wasDigits || !PROSE.has(column))))
    return `the spreadsheet has made a date or a time of ${of}.`;

  const value = numberIn(text);
  if (value === undefined || WHOLE_NUMBERS.has(column)) return undefined;
  if (value === numberIn(was)) return `the spreadsheet has made ${text} of ${was}.`;
  const mayHaveLostZero = typeof raw === 'number' && !Number.isInteger(raw) && numbers.has(`${text}0`);
  return mayHaveLostZero
    ? `this is the number ${text}, which can stand for card ${text} or ${text}0.`
    : undefined;
}

function numberIn(text: string): number | undefined {
  return /^\+?\d+([.,]\d+)?(e\+?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : undefined;
}
