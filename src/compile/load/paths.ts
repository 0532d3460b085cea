// Paths inside a case or pack: relative to its folder, with forward slashes. '' is the folder itself.
import { composed } from '../../parse/names.js';

export function join(folder: string, path: string): string {
  return folder === '' || folder === '.' ? path : `${folder.replace(/\/$/, '')}/${path}`;
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Follows a path as a designer typed it. Undefined if it is absolute, or climbs out. */
export function resolvePath(folder: string, typed: string): string | undefined {
  if (/^(?:[\\/]|~[\\/]|[a-z][a-z\d+.-]*:)/i.test(typed)) return undefined;
  const parts = folder === '' ? [] : folder.split('/');
  for (const part of typed.split(/[\\/]/)) {
    if (part === '..' && parts.pop() === undefined) return undefined;
    if (part !== '..' && part !== '.' && part !== '') parts.push(part);
  }
  return composed(parts.join('/'));
}

/** What to type in `file` to name `path`. */
export function pathFrom(file: string, path: string): string {
  const [here, there] = [file.split('/').slice(0, -1), path.split('/')];
  while (here.length > 0 && here[0] === there[0]) {
    here.shift();
    there.shift();
  }
  return [...here.map(() => '..'), ...there].join('/');
}

export function isPicture(path: string): boolean {
  return /\.(?:png|jpe?g|gif|svg|webp)$/i.test(path);
}

/** Whether a file is `case.yaml` or `pack.yaml`, in any of its spellings. */
export function isSettingsFile(name: string, of: 'case' | 'pack'): boolean {
  const lower = name.toLowerCase();
  return lower === `${of}.yaml` || lower === `${of}.yml`;
}

export function isHidden(path: string): boolean {
  return /(?:^|\/)[_.]/.test(path);
}

/** For a path from its case's folder. Word keeps a lock file, `~$name`, beside an open document. */
export function isCardFile(path: string): boolean {
  return /\.md$/i.test(path) && !isHidden(path) && !/(?:^|\/)(?:readme\.md|~\$[^/]*)$/i.test(path);
}

/** Source order: part by part, runs of digits by value, and the rest by code point. */
export function bySourceOrder(a: string, b: string): number {
  const [first, second] = [a.split('/'), b.split('/')];
  for (const [index, part] of first.entries()) {
    const order = compareParts(part, second[index] ?? '');
    if (order !== 0) return order;
  }
  return first.length - second.length;
}

function compareParts(a: string, b: string): number {
  if (a === b) return 0;
  const [first, second] = [piecesOf(a), piecesOf(b)];
  for (const [index, piece] of first.entries()) {
    const order = comparePieces(piece, second[index] ?? '');
    if (order !== 0) return order;
  }
  return first.length - second.length || (a < b ? -1 : 1);
}

function piecesOf(part: string): string[] {
  return part.replace(/\.md$/i, '.md').match(/\d+|\D/gu) ?? [];
}

function comparePieces(a: string, b: string): number {
  if (/^\d/.test(a) && /^\d/.test(b)) return Number(BigInt(a) - BigInt(b));
  return (a.codePointAt(0) ?? -1) - (b.codePointAt(0) ?? -1);
}
