// Compiles one case. The result depends only on the files that it reads, its pack and the cases before it.
import { type Diagnostic, hasErrors } from '../diagnostics/diagnostic.js';
import { Findings } from '../parse/findings.js';
import { type Place, spanOf } from '../parse/source.js';
import type { CompiledCase } from './compiled.js';
import { writeInstructions } from './instructions/instructions.js';
import { assignMarks } from './instructions/marks.js';
import type { Files } from './load/files.js';
import { Pictures } from './load/pictures.js';
import { lowerCase } from './lower/case.js';
import type { Context } from './lower/context.js';
import type { Person } from './lower/finale/accusation.js';
import type { Pack } from './lower/pack.js';
import { openCase } from './lower/read-case.js';
import { symbolsOf } from './lower/symbols.js';
import type { CaseSymbols } from './names/symbols.js';
import { placeOfKey, present } from './schema/fields.js';

/** What the cases so far mean for the next. */
export interface Legacy {
  persons: Person[];
  /** Their facts, which the next case knows only if the pack carries them. */
  facts: string[];
  /** What their errors kept from being read, since it may declare persons. */
  unread: string;
  blind: boolean;
  /** All of that as text: two with the same key are as good as each other. */
  key: string;
}

export const NO_LEGACY: Legacy = { persons: [], facts: [], unread: '', blind: false, key: '' };

export interface CaseResult {
  diagnostics: Diagnostic[];
  legacy: Legacy;
  assets: Map<string, Uint8Array>;
  /** Undefined if the case cannot be found, or is of a newer format. */
  read?: {
    /** With holes, unless it is `playable`. */
    compiled: Omit<CompiledCase, 'earlier'>;
    status: 'playable' | 'awaiting-labyrinth' | 'broken';
    idAt: Place;
    symbols(): CaseSymbols;
  };
}

export function compileCase(
  folder: string | undefined,
  place: number,
  files: Files,
  pack: Pack | undefined,
  before: Legacy,
): CaseResult {
  const findings = new Findings();
  findings.unread.push(before.unread);
  findings.blind = before.blind || folder === undefined;
  const around = {
    files,
    pictures: new Pictures(files, pack?.picturePaths),
    pack,
    earlier: before.persons,
    earlierFacts: before.facts,
  };
  const { assets } = around.pictures;
  const opened = folder === undefined ? undefined : openCase(folder, place, around, findings);
  if (!opened)
    return { diagnostics: findings.diagnostics, legacy: legacyAfter(before, NO_LEGACY, findings), assets };

  const { context } = opened;
  const { persons, ...compiled } = lowerCase(opened, around);
  const isInDoubt = context.names.keptQuiet || context.names.numbersUnsure || opened.board.unsure;
  const status = isInDoubt || before.persons.some((one) => one.doubtful) ? 'broken' : statusOf(findings);
  if (status === 'playable') {
    assignMarks(compiled.model, context.edition.lastOf('mark'));
    writeInstructions(compiled.model);
  }
  const earlier = before.persons.map((person) => person.named);
  let symbols: CaseSymbols | undefined;
  return {
    diagnostics: labelled(findings.diagnostics, compiled.model.id, context),
    legacy: legacyAfter(before, { persons, facts: compiled.model.facts.map(({ id }) => id) }, findings),
    assets,
    read: {
      compiled,
      status,
      idAt: placeOfKey(context.settings, 'id'),
      symbols() {
        symbols ??= symbolsOf(compiled.model, opened.files, context, earlier);
        return symbols;
      },
    },
  };
}

function statusOf({ diagnostics }: Findings) {
  if (!hasErrors(diagnostics)) return 'playable';
  return hasErrors(diagnostics.filter((one) => one.code !== 'bad-labyrinth'))
    ? 'broken'
    : 'awaiting-labyrinth';
}

function legacyAfter(before: Legacy, added: Pick<Legacy, 'persons' | 'facts'>, findings: Findings): Legacy {
  const [unread, { blind }] = [findings.unread.join(' '), findings];
  const persons = [...before.persons, ...added.persons];
  const facts = [...before.facts, ...added.facts];
  const described = persons.map(({ card, named, at, doubtful, place }) => [
    card,
    named.explicit,
    spanOf(named.at),
    spanOf(at),
    doubtful,
    place,
  ]);
  return { persons, facts, unread, blind, key: JSON.stringify([described, facts, unread, blind]) };
}

/** Copies that name their case, and the card in which each lies. The originals may be kept in the cache. */
function labelled(diagnostics: Diagnostic[], id: string, { drafts }: Context): Diagnostic[] {
  if (diagnostics.length === 0) return [];
  const cardsByLine = new Map<string, string[]>();
  for (const draft of drafts) {
    const { file, line, endLine } = spanOf(draft.written.extent);
    const lines = cardsByLine.get(file) ?? [];
    for (let at = line; at <= endLine; at++) lines[at] = draft.id;
    cardsByLine.set(file, lines);
  }
  return diagnostics.map((one) => {
    const lines = cardsByLine.get(one.file) ?? [];
    const subject = lines[Math.min(one.line, lines.length - 1)];
    return present({ ...one, case: id || undefined, subject: subject || undefined });
  });
}
