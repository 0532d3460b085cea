import { type Hover, MarkupKind, type Position } from 'vscode-languageserver-types';
import type { Definition } from '../../compile/names/symbols.js';
import { entriesIn, mappingIn, scalarsIn } from '../../compile/schema/fields.js';
import type { Span } from '../../diagnostics/diagnostic.js';
import { writtenFile } from '../../edit/add-key.js';
import { inInvestigation } from '../../model/cards.js';
import { fold } from '../../parse/names.js';
import type { Results } from '../jobs/jobs.js';
import type { Client } from './client.js';
import { cursorIn } from './completion/cursor.js';
import { findKey } from './completion/schema.js';
import { describe, headline } from './describe.js';
import type { Located } from './located.js';
import { code, plain, text } from './markdown.js';
import { type Pointed, pointedAt } from './navigation.js';

/** A hover that comes later than this is of no use, so it goes without par. */
const PATIENCE_MS = 1000;
const MOST_MOVES = 12;

export async function hover(at: Located, position: Position, client: Client): Promise<Hover | null> {
  const pointed = pointedAt(at, position);
  const found = pointed ? await aboutName(at, pointed) : aboutKey(at, at.snapshot.pointAt(at.file, position));
  if (!found) return null;
  const contents = client.showsMarkdown
    ? { kind: MarkupKind.Markdown, value: found.value }
    : { kind: MarkupKind.PlainText, value: plain(found.value) };
  return { contents, range: at.snapshot.rangeOf(found.span) };
}

async function aboutName(at: Located, { thing: { definition }, kase, span }: Pointed) {
  const model = at.project.lastModel(kase.id);
  const current = at.snapshot.compiled.cases.find((one) => one.model === model);
  const points = model ? describe(definition, model) : [];
  const { kind, id, cardKind = 'clue' } = definition;
  const meaning = kind === 'deduction' && meaningOf(at, definition);
  if (meaning) points.push(`Means: ${code(meaning)}`);
  const hasPar =
    kind === 'fact' || (kind === 'card' && cardKind !== 'person' && inInvestigation({ kind: cardKind }));
  if (hasPar && current) {
    const par = await Promise.race([
      at.project.parOf(current, `${kind}:${id}`),
      new Promise<undefined>((giveUp) => setTimeout(giveUp, PATIENCE_MS, undefined)),
    ]);
    points.push(`Par: ${writePar(par)}`);
  }
  const caveat =
    points.length > 0
      ? 'This is from before its errors, and par must wait until they are mended.'
      : 'Mend them to see more.';
  const paragraphs = [
    headline(definition),
    points.map((point) => `- ${point}`).join('\n'),
    current ? '' : `*The case does not compile. ${caveat}*`,
  ];
  return { span, value: paragraphs.filter(Boolean).join('\n\n') };
}

/** As it is written, since a deduction is spelled out where it is used and so is not in the model. */
function meaningOf({ snapshot }: Located, { id, span }: Definition): string {
  const settings = writtenFile(snapshot.compiled.texts, span.file).settings('case') || undefined;
  const entry = entriesIn(settings, 'deductions').findLast(({ key }) => fold(key.text) === fold(id));
  const parts = entry ? scalarsIn(mappingIn(settings, 'deductions'), entry.key.text) : [];
  return parts.map((part) => part.text.trim().replace(/\s+/g, ' ')).join(', ');
}

function writePar(found: Results['par'] | undefined): string {
  if (!found) return 'still being worked out';
  if (found.par === null) return 'none, as no play reaches it';
  const { par, play = [] } = found;
  if (play.length === 0) return String(par);
  const moves = play.slice(0, MOST_MOVES).map(code).join(', ');
  const more = play.length > MOST_MOVES ? ` and ${play.length - MOST_MOVES} more` : '';
  return `${par}${par === 'undecided' ? '; one way is' : ', by'} ${moves}${more}`;
}

function aboutKey(at: Located, point: Span) {
  const line = at.snapshot.linesOf(at.file)[point.line - 1] ?? '';
  const keys = [...line.matchAll(/\b[A-Za-z]+(?=["']? *:)/g)];
  const word = keys.find(
    ({ 0: name, index }) => index < point.column && point.column <= index + name.length + 1,
  );
  if (!word) return undefined;
  const span = { ...point, column: word.index + 1, endColumn: word.index + 1 + word[0].length };
  const cursor = cursorIn(at, { ...span, column: span.endColumn });
  const key = cursor?.on === 'key' && findKey(cursor.region.kind, cursor.path, word[0]);
  return key ? { span, value: `${code(key.name)}: ${text(key.description)}` } : undefined;
}
