import { foldName } from '../model/names.js';

const NOT_ASCII = /[^\0-\x7f]/;
const WRAPPED = /^(?:\[\[(.*)\]\]|["“”„«»](.*)["“”«»]|['‘’‚](.*)['‘’])$/s;

export const KEYWORDS: ReadonlySet<string> = new Set(['and', 'or', 'not', 'of']);

const ALREADY_FOLDED = /^(?!-)(?!.*--)[a-z0-9-]*[a-z0-9]$/;

/** `foldName`, without the cost of Unicode's tables where they make no difference. */
export function fold(name: string): string {
  if (ALREADY_FOLDED.test(name)) return name;
  if (NOT_ASCII.test(name)) return foldName(name);
  return name
    .toLowerCase()
    .replaceAll("'", '')
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
}

/** Accents in one form, however they were saved. */
export function composed(text: string): string {
  return NOT_ASCII.test(text) ? text.normalize('NFC') : text;
}

/** Full-width digits and the like as their plain forms. */
export function compatible(text: string): string {
  return NOT_ASCII.test(text) ? text.normalize('NFKC') : text;
}

/** The name inside any quotes or `[[ ]]`, and how far in it starts. */
export function unwrap(typed: string): { name: string; offset: number } {
  let name = typed.trim();
  let offset = typed.length - typed.trimStart().length;
  for (let layers = 0; layers < 3; layers++) {
    const [, link, double, single] = WRAPPED.exec(name) ?? [];
    const target = link?.split('|')[0];
    // Obsidian links to a card as `[[file#Title]]`.
    const file = (target?.indexOf('#') ?? -1) + 1;
    const inner = target?.slice(file) ?? double ?? single;
    if (inner === undefined || /\]\]|["“”«»]/.test(inner.slice(1, -1))) break;
    offset += (link === undefined ? 1 : 2 + file) + inner.length - inner.trimStart().length;
    name = inner.trim();
  }
  return { name, offset };
}

export interface Pin {
  /** `8.` for a deck, `1-B` for a stack. */
  pile: string;
  place: number;
}

/** Reads a printed number: `8.3` or `1-B18`. */
export function parsePin(text: string): Pin | undefined {
  const [, group, stack, place] = /^(\d+)(?:\.|[-‐–]([AB]))(\d+)$/i.exec(text) ?? [];
  if (group === undefined) return undefined;
  return { pile: Number(group) + (stack ? `-${stack.toUpperCase()}` : '.'), place: Number(place) };
}

/** The id for a name that is being declared; undefined if it would read as a number or keyword. */
export function idFor(name: string): string | undefined {
  const id = fold(name);
  const isNumber = /^\d*$|^\d+-[ab]\d+$/.test(id) || parsePin(compatible(name)) !== undefined;
  return isNumber || KEYWORDS.has(id) || id === 'null' ? undefined : id;
}
