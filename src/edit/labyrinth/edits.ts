// A plan as edits to the sources. Everything but the labyrinth and the new letters stays as typed.
import { Lexer, stringify } from 'yaml';
import type { CompiledCase } from '../../compile/compiled.js';
import { mappingIn } from '../../compile/schema/fields.js';
import type { Plan } from '../../labyrinth/design/plan.js';
import type { Card, Junction, Labyrinth } from '../../model/bundle.js';
import { spanOf, textAt } from '../../parse/source.js';
import type { Entry } from '../../parse/yaml/value.js';
import { addCardKey, addKey, writtenCardAt, writtenFile } from '../add-key.js';
import type { Edit } from '../file-text.js';
import { endOf } from './salvage.js';

type Texts = ReadonlyMap<string, string>;

export function editsFor(plan: Plan, compiled: CompiledCase, texts: Texts): Edit[] {
  const letters = [...plan.letters].flatMap(([person, set]) => lettersEdit(person, set, compiled, texts));
  return [...letters, ...labyrinthEdit(plan.labyrinth, compiled, texts)];
}

function lettersEdit(person: Card, letters: string[], { origins }: CompiledCase, texts: Texts): Edit[] {
  const { file, line } = origins.card(person.id);
  const written = writtenCardAt(writtenFile(texts, file), line);
  if (!written) return [];
  const entry = `letters: [${letters.map(scalar).join(', ')}]`;
  const present = written.keys.entries.get('letters');
  return [present ? replace(present, [entry]) : addCardKey(written, entry, 'last')];
}

function labyrinthEdit(labyrinth: Labyrinth, { origins }: CompiledCase, texts: Texts): Edit[] {
  const settings = writtenFile(texts, origins.case('accusation').file).settings('case');
  const accusation = settings && mappingIn(settings, 'accusation');
  if (!accusation) return [];
  const column = spanOf(accusation).column - 1;
  const step = ' '.repeat(Math.max(1, column - (spanOf(settings).column - 1)));
  const lines = textAt(accusation).startsWith('{') ? [onOneLine(labyrinth)] : asBlock(labyrinth, step);
  const present = accusation.entries.get('labyrinth');
  return [
    present ? replace(present, lines) : addKey(accusation, lines.join(`\n${' '.repeat(column)}`), 'last'),
  ];
}

/** Comments among the lines that are replaced move up, to stand above the key. */
function replace(entry: Entry, lines: string[]): Edit {
  const { key } = entry;
  const { source, start } = key;
  const typed = source.text.slice(start, endOf(entry));
  const comments = [...new Lexer().lex(typed)].filter((token) => token.startsWith('#'));
  const newLine = `\n${' '.repeat(spanOf(key).column - 1)}`;
  return {
    span: spanOf(source.place(start, start + typed.length)),
    text: [...comments, ...lines].join(newLine),
  };
}

function asBlock({ start, junctions }: Labyrinth, step: string): string[] {
  const rows = junctions.map((junction) => step + step + row(junction));
  return ['labyrinth:', `${step}start: ${start}`, `${step}junctions:`, ...rows];
}

function onOneLine({ start, junctions }: Labyrinth): string {
  return `labyrinth: { start: ${start}, junctions: { ${junctions.map(row).join(', ')} } }`;
}

function row({ id, branches }: Junction): string {
  const leads = branches.map(
    (one) => `${scalar(one.letter)}: ${scalar('exit' in one ? one.exit : one.junction)}`,
  );
  return `${id}: { ${leads.join(', ')} }`;
}

function scalar(text: string): string {
  return /[,[\]{}]/.test(text) ? JSON.stringify(text) : stringify(text, { lineWidth: 0 }).trimEnd();
}
