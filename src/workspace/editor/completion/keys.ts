// Suggestions for a key: those of the schema that are not there yet, and that this kind of card can have.
import { CompletionItemKind } from 'vscode-languageserver-types';
import { EFFECTS, KEYS_OF_KINDS } from '../../../compile/lower/cards/card-rules.js';
import type { Span } from '../../../diagnostics/diagnostic.js';
import type { Kind } from '../../../model/bundle.js';
import { inInvestigation } from '../../../model/cards.js';
import { WORDS } from '../../../model/words.js';
import { keysBeside, type YamlCursor } from './cursor.js';
import type { Offer } from './offer.js';
import { frontMatterOf, type YamlRegion } from './regions.js';
import { choicesAt, keysAt, patternOf } from './schema.js';

export function offerKeys(lines: string[], point: Span, { region, path, typed, inFlow }: YamlCursor): Offer {
  const line = lines[point.line - 1] ?? '';
  const start = { line: point.line - 1, character: point.column - 1 - typed.length };
  const written = inFlow ? keysInBraces(line.slice(0, start.character)) : keysBeside(lines, region, start);
  const isLegal = path.length === 0 ? legalOnCard(lines, region) : () => true;
  const isWords = patternOf(region.kind, path).join('.') === 'words';
  const keys = isWords
    ? Object.entries(WORDS).map(([name, description]) => ({ name, description }))
    : keysAt(region.kind, path);
  const hasColon = /^[\w-]*\s*:/.test(line.slice(point.column - 1));
  return {
    typed,
    suggestions: keys
      .filter(({ name }) => !written.has(name.toLowerCase()) && isLegal(name))
      .map(({ name, description }) => ({
        label: name,
        kind: CompletionItemKind.Property,
        documentation: description,
        insert: hasColon ? name : `${name}: `,
      })),
  };
}

function keysInBraces(before: string): Set<string> {
  return new Set(
    before
      .slice(before.lastIndexOf('{'))
      .toLowerCase()
      .match(/\w+(?=:)/g),
  );
}

function legalOnCard(lines: string[], region: YamlRegion): (key: string) => boolean {
  if (region.kind === 'case' || region.kind === 'pack') return () => true;
  const kind = kindOf(lines, region);
  return (key) => {
    if (region.kind === 'defaults' && ['id', 'was', 'number'].includes(key)) return false;
    return kind === undefined || suits(key, kind);
  };
}

/** Undefined while nothing says so, since `kind` may well be the next key. */
function kindOf(lines: string[], region: YamlRegion): Kind | undefined {
  const blocks = [region, frontMatterOf(lines)].map((one) =>
    one ? lines.slice(one.start, one.end).join('\n') : '',
  );
  const typed = /^kind: *["']?(\w+)/im.exec(blocks.join('\n'))?.[1]?.toLowerCase();
  if (typed === undefined) return /^location: *(?!null)\S/im.test(blocks.join('\n')) ? 'location' : undefined;
  return choicesAt('card', ['kind']).includes(typed) ? (typed as Kind) : undefined;
}

export function suits(key: string, kind: Kind): boolean {
  const kinds = key === 'location' ? ['location'] : KEYS_OF_KINDS.find(([name]) => name === key)?.[1];
  if (kinds) return kinds.includes(kind);
  if (key === 'otherwise') return inInvestigation({ kind });
  if (kind === 'news' && (key === 'cost' || key === 'pay')) return false;
  const isPlayed = kind !== 'person' && inInvestigation({ kind });
  const isTimed = kind === 'news' || kind === 'location';
  if (['code', 'combine', 'evidence', 'hints'].includes(key)) return isPlayed && !isTimed;
  return isPlayed || !['cost', 'pay', 'requires', 'essential', ...EFFECTS].includes(key);
}
