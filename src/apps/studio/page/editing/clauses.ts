// A condition that is simple enough for a picker: names, each perhaps with "not", all joined in one way.
import type { Yaml } from '../../../../edit/yaml-text.js';
import { fold } from '../../../../parse/names.js';

export interface Clauses {
  joint: 'and' | 'or';
  parts: { name: string; not: boolean }[];
}

/** Undefined for any other condition. */
export function readClauses(value: Yaml | undefined): Clauses | undefined {
  const items = value === undefined || value === '' ? [] : [value].flat();
  if (items.some((item) => typeof item !== 'string')) return undefined;
  const text = items.join(' and ');
  const joint = /\sor\s/.test(text) ? 'or' : 'and';
  if (/[(),<>=]|\bnot\s+not\b/.test(text) || (joint === 'or' && /\sand\s/.test(text))) return undefined;
  const parts = text === '' ? [] : text.trim().split(/\s+(?:and|or)\s+/);
  return {
    joint,
    parts: parts.map((part) => ({ name: part.replace(/^not\s+/, ''), not: /^not\s/.test(part) })),
  };
}

export function writeClauses({ joint, parts }: Clauses): string | undefined {
  // Beside a keyword, a name has hyphens for its spaces.
  const written = parts.map(({ name, not }) => `${not ? 'not ' : ''}${/\s/.test(name) ? fold(name) : name}`);
  return written.join(` ${joint} `) || undefined;
}

/** A condition that also asks for one more name. */
export function alsoRequiring(value: Yaml | undefined, name: string): Yaml | undefined {
  const clauses = readClauses(value);
  if (clauses?.joint !== 'and') return Array.isArray(value) ? [...value, name] : `(${value}) and ${name}`;
  const others = clauses.parts.filter((part) => fold(part.name) !== name);
  return writeClauses({ joint: 'and', parts: [...others, { name, not: false }] });
}
