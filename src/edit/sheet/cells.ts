// Between a key's value and the text of its cell. A list has an item a line, and what is deeper is YAML.
import { stringify } from 'yaml';
import type { Shape } from '../../compile/generated/validators.js';
import { foldName } from '../../model/names.js';
import { readYaml, type Yaml } from '../yaml-text.js';

/** Without what spreadsheets and typists add and nobody means. */
export function tidy(cell: string): string {
  const lines = cell.normalize('NFC').split(/\r\n?|\n/);
  return lines
    .map((line) => line.trimEnd())
    .join('\n')
    .trim();
}

export function cellFor(value: Yaml | undefined, shape: Shape): string {
  if (value === undefined || value === 'null') return '';
  if (typeof value === 'string') return tidy(value);
  const isLine = (item: Yaml) => typeof item === 'string' && !tidy(item).includes('\n');
  if (isListOfText(shape) && Array.isArray(value) && value.length > 0 && value.every(isLine))
    return tidy(value.join('\n'));
  return tidy(stringify(value, { schema: 'failsafe', lineWidth: 0 }));
}

/** For a cell that is not empty. Undefined if it should be YAML, and is not. `names` are the case's ids. */
export function valueIn(cell: string, shape: Shape, names: ReadonlySet<string>): Yaml | undefined {
  if (shape.type === 'text') return cell;
  // Spreadsheets write TRUE for true, and 1.0 or 1,00 for 1.
  if (shape.type === 'token') return cell.toLowerCase().replace(/^(-?\d+)[.,]0{1,2}$/, '$1');
  if (!isListOfText(shape) || /^(- |\[(?!\[).*\]$)/s.test(cell))
    return readYaml(`value:\n${cell.replace(/^/gm, '  ')}\n`)?.value;
  const takesNames = shape.expects.includes('name');
  const items = cell
    .split('\n')
    .flatMap((line) => (takesNames && !names.has(foldName(line)) ? line.split(/[,;]/) : line))
    .map((item) => item.trim())
    .filter((item) => item !== '');
  return items.length === 1 ? items[0] : items;
}

function isListOfText(shape: Shape): boolean {
  return shape.type === 'list' && (shape.items.type === 'text' || shape.items.type === 'token');
}
