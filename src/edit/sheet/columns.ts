// The columns of a sheet of cards. Those for keys follow the card schema, so a new key needs nothing here.
import { SHAPES, type Shape } from '../../compile/generated/validators.js';
import { nearest } from '../../parse/nearest.js';

/** `number` heads the printed number, so the key that fixes it goes by another name. */
const FIXED_NUMBER = 'fixed number';

/** Worked out at export, and never written back. */
const FIGURES = ['number', 'par', 'verdict', 'words'];

export interface KeyColumn {
  name: string;
  key: string;
  shape: Shape;
}

export const KEY_COLUMNS: KeyColumn[] = Object.entries(SHAPES.card.type === 'keys' ? SHAPES.card.keys : {})
  .filter(([key]) => key !== 'id')
  .map(([key, shape]) => ({ name: key === 'number' ? FIXED_NUMBER : key, key, shape }));

/** What a card says: these are compared, and written back. */
export const CONTENT = ['id', 'title', 'text', ...KEY_COLUMNS.map(({ name }) => name)];

/** In the order of an export. */
export const COLUMNS = ['case', 'number', ...CONTENT, 'par', 'verdict', 'words', 'file', 'delete', 'ref'];

export const READ_ONLY = [...FIGURES, 'ref'];

const OTHER_NAMES = { name: 'title', card: 'title', cardtext: 'text', body: 'text', wordcount: 'words' };

/** Letter case, spaces and a remark in brackets make no difference. */
function fold(heading: string): string {
  return heading.toLowerCase().replace(/\(.*\)|[^\p{L}\p{N}]/gu, '');
}

const BY_HEADING = new Map([
  ...Object.entries(OTHER_NAMES),
  ...COLUMNS.map((name) => [fold(name), name] as const),
]);

export function columnHeaded(heading: string): string | undefined {
  return BY_HEADING.get(fold(heading));
}

export function columnLike(heading: string): string | undefined {
  return nearest(heading.toLowerCase(), COLUMNS);
}

/** `C7`, for a column and a row that count from 0. */
export function cellName(column: number, row: number): string {
  let letters = '';
  for (let rest = column + 1; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  }
  return `${letters}${row + 1}`;
}
