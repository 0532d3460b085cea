// Tells which part of a file a line is in. Unlike the compiler it has an answer for a half-typed file:
// front matter or a fence that is not closed yet simply runs to the next card.
import type { YamlKind } from './schema.js';

/** Lines count from 0, and `end` is exclusive. */
export interface YamlRegion {
  kind: YamlKind;
  start: number;
  end: number;
}

const TITLE = /^ {0,3}## /;
const FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})\s*(\S*)/;
const COMMENT_OR_CODE = /`[^`\n]+`|<!--.*?(?:-->|$)/gs;

/** Undefined in notes, titles, comments and code, where nothing is looked up. */
export function regionOf(lines: string[], line: number, column: number): YamlRegion | 'text' | undefined {
  const defaults = frontMatterOf(lines);
  if (defaults && line <= defaults.end) return within(defaults, line);
  // The full stop stands for the cursor: it is gone if the cursor is in a comment.
  const visible = withoutComments([...lines.slice(0, line), `${lines[line]?.slice(0, column)}.`]);
  if (!visible[line]?.endsWith('.')) return undefined;
  let place: 'notes' | 'under-title' | 'text' = 'notes';
  for (let at = defaults?.end ?? 0; at <= line; at++) {
    const text = visible[at] ?? '';
    const [, fence, language = ''] = FENCE.exec(text) ?? [];
    if (fence) {
      const end = fenceEnd(lines, at, fence);
      const holdsKeys = place === 'under-title' && /^ya?ml$/i.test(language);
      const isClosed = FENCE.test(lines[end] ?? '');
      const last = isClosed ? end : end - 1;
      if (line <= last) return holdsKeys ? within({ kind: 'card', start: at + 1, end }, line) : undefined;
      at = last;
    }
    if (TITLE.test(text)) place = 'under-title';
    else if (place === 'under-title' && text.trim() !== '') place = 'text';
  }
  return place === 'notes' || TITLE.test(visible[line] ?? '') ? undefined : 'text';
}

export function frontMatterOf(lines: string[]): YamlRegion | undefined {
  const first = lines.findIndex((text) => text.trim() !== '');
  if (lines[first]?.trim() !== '---') return undefined;
  const isEnd = (text: string) => /^(?:-{3,}|\.\.\.)\s*$/.test(text) || TITLE.test(text);
  return { kind: 'defaults', start: first + 1, end: nextLine(lines, first, isEnd) };
}

function within(region: YamlRegion, line: number): YamlRegion | undefined {
  return line >= region.start && line < region.end ? region : undefined;
}

function fenceEnd(lines: string[], opening: number, fence: string): number {
  const next = nextLine(lines, opening, (text) => FENCE.exec(text)?.[1]?.startsWith(fence) ?? false);
  const isClosed = FENCE.exec(lines[next] ?? '')?.[2] === '';
  return isClosed ? next : nextLine(lines, opening, (text) => TITLE.test(text));
}

function nextLine(lines: string[], after: number, matches: (text: string) => boolean): number {
  let at = after + 1;
  while (at < lines.length && !matches(lines[at] ?? '')) at++;
  return at;
}

function withoutComments(lines: string[]): string[] {
  return lines
    .join('\n')
    .replace(COMMENT_OR_CODE, (found) => (found.startsWith('`') ? found : found.replace(/[^\n]/g, '')))
    .split('\n');
}
