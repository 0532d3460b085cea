import { type Diagnostic, hasErrors } from '../diagnostics/diagnostic.js';
import type { Bundle, Case } from '../model/bundle.js';
import { needsOf } from '../model/needs.js';
import { Findings, quote } from '../parse/findings.js';
import { composed } from '../parse/names.js';
import { type Place, spanOf, whereIs } from '../parse/source.js';
import type { Compiled, CompiledCase, Sources } from './compiled.js';
import { writeInstructions } from './instructions/instructions.js';
import { assignMarks } from './instructions/marks.js';
import { type CompileCache, Files } from './load/files.js';
import { settingsPaths } from './load/folder.js';
import { Pictures } from './load/pictures.js';
import { lowerCase } from './lower/case.js';
import type { Context } from './lower/context.js';
import { type Pack, readPack } from './lower/pack.js';
import { openCase, type Surroundings } from './lower/read-case.js';
import { symbolsOf } from './lower/symbols.js';
import type { CaseSymbols } from './names/symbols.js';
import { placeOfKey, present } from './schema/fields.js';

export { CompileCache } from './load/files.js';

/** Compiles a case or a pack. It reports every error that it can in one run, and throws for none. */
export function compile(sources: Sources, cache?: CompileCache): Compiled {
  const files = new Files(sources, cache);
  const findings = new Findings();
  const pictures = new Pictures(files);
  const pack = readPack(files, pictures, findings);
  const run = new Run({ files, pictures, pack: pack ?? undefined, earlier: [] });
  const folders = pack === undefined ? soleCase(files, findings) : (pack?.folders ?? []);
  const only = sources.only === undefined ? -1 : folders.indexOf(composed(sources.only));
  for (const [index, folder] of (only < 0 ? folders : folders.slice(0, only + 1)).entries()) {
    run.addCase(folder, index + 1, only < 0 || index === only);
  }
  if (cache) cache.files = files.opened;

  const diagnostics = [...findings.diagnostics, ...run.diagnostics];
  const bundle = hasErrors(diagnostics) ? null : bundleOf(pack, run.cases);
  let symbols: CaseSymbols[] | undefined;
  return {
    bundle,
    cases: run.cases,
    awaitingLabyrinth: run.awaitingLabyrinth,
    get symbols() {
      symbols ??= run.symbols.map((workOut) => workOut());
      return symbols;
    },
    assets: only < 0 ? run.around.pictures.assets : assetsOf(run),
    diagnostics,
    texts: new Map([...files.opened].map(([name, file]) => [name, file.source.typed])),
  };
}

function soleCase(files: Files, findings: Findings): string[] {
  if (settingsPaths(files, '', 'case').length > 0) return [''];
  findings.report('missing-case', files.startOf('case.yaml'), 'There is no case.yaml or pack.yaml here.', {
    hint: 'Add a case.yaml with "format: 1", an "id" and a "title".',
  });
  return [];
}

/** Compiles the cases of a pack in order, each with the persons of those before it. */
class Run {
  readonly cases: CompiledCase[] = [];
  readonly awaitingLabyrinth: CompiledCase[] = [];
  readonly diagnostics: Diagnostic[] = [];
  readonly symbols: (() => CaseSymbols)[] = [];
  private readonly models: Case[] = [];
  private readonly ids = new Map<string, Place>();
  /** What errors in earlier cases kept from being read, since it may declare persons. */
  private lost = { unread: [] as string[], blind: false };

  constructor(readonly around: Surroundings) {}

  addCase(folder: string | undefined, place: number, isWanted: boolean): void {
    const findings = new Findings();
    findings.unread.push(this.lost.unread.join(' '));
    findings.blind = this.lost.blind || folder === undefined;
    const opened = folder === undefined ? undefined : openCase(folder, place, this.around, findings);
    this.lost = findings;
    if (!opened) {
      this.diagnostics.push(...findings.diagnostics);
      return;
    }
    const { context, files } = opened;
    const { earlier } = this.around;
    const { persons, ...compiled } = lowerCase(opened, this.around);
    const { id } = compiled.model;
    this.claimId(id, context);
    this.symbols.push(() =>
      symbolsOf(
        compiled.model,
        files,
        context,
        earlier.map((person) => person.named),
      ),
    );
    this.around.earlier = [...earlier, ...persons];
    const shown = findings.diagnostics.filter((one) => isWanted || one.severity === 'error');
    for (const one of labelled(shown, id, context)) this.diagnostics.push(one);

    const isInDoubt = context.names.keptQuiet || context.names.numbersUnsure || opened.board.unsure;
    if (isInDoubt || earlier.some((person) => person.doubtful)) return;
    const errors = findings.diagnostics.filter((one) => one.severity === 'error');
    if (errors.length === 0) {
      assignMarks(compiled.model);
      writeInstructions(compiled.model);
      this.models.push(compiled.model);
    }
    // What a case can inherit is unknown unless all before it have compiled.
    const before = this.around.pack?.carry.length ? this.models.filter((one) => one.place < place) : undefined;
    if (!isWanted || (before && before.length < place - 1)) return;
    if (errors.length === 0) this.cases.push({ ...compiled, earlier: before ?? [] });
    else if (errors.every((one) => one.code === 'bad-labyrinth')) this.awaitingLabyrinth.push({ ...compiled, earlier: [] });
  }

  private claimId(id: string, { settings, findings }: Context): void {
    const [at, first] = [placeOfKey(settings, 'id'), this.ids.get(id)];
    if (!first) this.ids.set(id, at);
    else if (id !== '') {
      findings.report(
        'duplicate-name',
        at,
        `Two cases have the id ${quote(id)}: this one, and the one at ${whereIs(first)}.`,
        {
          hint: 'Give each case an id of its own.',
          related: { at: first, message: 'It is first used here.' },
        },
      );
    }
  }
}

/** Copies that name their case, and the card in which each lies. The originals may be kept in the cache. */
function labelled(diagnostics: Diagnostic[], id: string, { drafts }: Context): Diagnostic[] {
  if (diagnostics.length === 0) return [];
  const cards = drafts.map((draft) => ({ id: draft.id, span: spanOf(draft.written.extent) }));
  return diagnostics.map((one) => {
    const card = cards.findLast(({ span }) => span.line <= one.line && span.file === one.file);
    return present({ ...one, case: id || undefined, subject: card?.id || undefined });
  });
}

function bundleOf(pack: Pack | undefined | null, cases: CompiledCase[]): Bundle | null {
  const about = pack?.about ?? cases[0]?.model;
  if (!about) return null;
  const { id, title, players, age, minutes, language } = about;
  const models = cases.map((one) => one.model);
  return present({
    format: 1,
    needs: needsOf(models),
    id,
    title,
    players,
    age,
    minutes,
    language,
    data: pack?.about.data,
    cases: models,
  });
}

/** The pictures that the wanted case shows, without the rest of the earlier cases'. */
function assetsOf(run: Run): Map<string, Uint8Array> {
  const json = JSON.stringify(run.cases.map((one) => one.model));
  return new Map([...run.around.pictures.assets].filter(([path]) => json.includes(path)));
}
