import { type Diagnostic, hasErrors } from '../diagnostics/diagnostic.js';
import type { Bundle, Case } from '../model/bundle.js';
import { needsOf } from '../model/needs.js';
import { Findings, quote } from '../parse/findings.js';
import { composed } from '../parse/names.js';
import { type Place, whereIs } from '../parse/source.js';
import { type CompileCache, Steps } from './cache.js';
import { type CaseResult, compileCase, NO_LEGACY } from './compile-case.js';
import type { Compiled, CompiledCase, Sources } from './compiled.js';
import { Files } from './load/files.js';
import { settingsPaths } from './load/folder.js';
import { Pictures } from './load/pictures.js';
import { type Pack, readPack } from './lower/pack.js';
import { warnOfIdleCarry } from './lower/rules/carry.js';
import type { CaseSymbols } from './names/symbols.js';
import { present } from './schema/fields.js';
import { translate } from './translate/translate.js';

export { CompileCache } from './cache.js';

/** Compiles a case or a pack. It reports every error that it can in one run, and throws for none. */
export function compile(sources: Sources, cache?: CompileCache): Compiled {
  const files = new Files(sources, cache?.files);
  const steps = new Steps(files, cache);
  const listing = JSON.stringify([sources.root, sources.paths, sources.outside]);
  const top = steps.run('pack', [listing], () => readTop(files));
  const { pack, folders } = top;
  const only = sources.only === undefined ? -1 : folders.indexOf(composed(sources.only));
  const run = new Run(top);
  let legacy = NO_LEGACY;
  for (const [index, folder] of (only < 0 ? folders : folders.slice(0, only + 1)).entries()) {
    const work = () => compileCase(folder, index + 1, files, pack ?? undefined, legacy);
    const result = steps.run(`case ${index}`, [top, legacy.key], work);
    run.add(result, only < 0 || index === only);
    legacy = result.legacy;
  }
  const isWhole = run.cases.length === folders.length;
  if (pack && isWhole) run.judgeCarry(pack);
  const { referencesIn, ...translated } = translate(
    {
      bundle: hasErrors(run.diagnostics) ? null : bundleOf(pack, run.cases),
      cases: run.cases,
      assets: only < 0 ? run.assets : assetsOf(run),
      diagnostics: run.diagnostics,
    },
    {
      files,
      packTitle: pack?.about.title,
      isWhole,
      language: sources.language,
    },
  );
  steps.keep();

  let symbols: CaseSymbols[] | undefined;
  return {
    ...translated,
    awaitingLabyrinth: run.awaitingLabyrinth,
    get symbols() {
      symbols ??= run.results
        .flatMap(({ read }) => read?.symbols() ?? [])
        .map((one) => ({ ...one, references: [...one.references, ...referencesIn(one.id)] }));
      return symbols;
    },
    texts: new Map([...files.opened].map(([name, file]) => [name, file.source.typed])),
  };
}

/** What lies above the cases: the pack, or else a case on its own. */
function readTop(files: Files) {
  const [findings, pictures] = [new Findings(), new Pictures(files)];
  const pack = readPack(files, pictures, findings);
  const folders = pack === undefined ? soleCase(files, findings) : (pack?.folders ?? []);
  return { pack, folders, diagnostics: findings.diagnostics, assets: pictures.assets };
}

function soleCase(files: Files, findings: Findings): string[] {
  if (settingsPaths(files, '', 'case').length > 0) return [''];
  findings.report('missing-case', files.startOf('case.yaml'), 'There is no case.yaml or pack.yaml here.', {
    hint: 'Add a case.yaml with "format: 1", an "id" and a "title".',
  });
  return [];
}

/** Gathers the results of the cases, in order. */
class Run {
  readonly results: CaseResult[] = [];
  readonly cases: CompiledCase[] = [];
  readonly awaitingLabyrinth: CompiledCase[] = [];
  readonly diagnostics: Diagnostic[];
  readonly assets: Map<string, Uint8Array>;
  private readonly carries: boolean;
  private readonly playable: Case[] = [];
  private readonly ids = new Map<string, Place>();

  constructor({ pack, diagnostics, assets }: ReturnType<typeof readTop>) {
    this.diagnostics = [...diagnostics];
    this.assets = new Map(assets);
    this.carries = (pack?.carry.length ?? 0) > 0;
  }

  add(result: CaseResult, isWanted: boolean): void {
    const earlier = this.carries ? [...this.playable] : [];
    // What a case can inherit is unknown unless all before it have compiled.
    const isKnown = !this.carries || earlier.length === this.results.length;
    this.results.push(result);
    for (const one of result.diagnostics)
      if (isWanted || one.severity === 'error') this.diagnostics.push(one);
    for (const [path, bytes] of result.assets) this.assets.set(path, bytes);
    const { read } = result;
    if (!read || !this.claimId(read.compiled.model.id, read.idAt)) return;
    const compiled = { ...read.compiled, earlier };
    if (read.status === 'playable') this.playable.push(compiled.model);
    if (isWanted && read.status === 'playable' && isKnown) this.cases.push(compiled);
    if (isWanted && read.status === 'awaiting-labyrinth') this.awaitingLabyrinth.push(compiled);
  }

  judgeCarry({ carry }: Pack): void {
    const findings = new Findings();
    warnOfIdleCarry(carry, this.playable, findings);
    this.diagnostics.push(...findings.diagnostics);
  }

  private claimId(id: string, at: Place): boolean {
    const first = this.ids.get(id);
    if (!first) this.ids.set(id, at);
    if (!first || id === '') return true;
    const findings = new Findings();
    const message = `Two cases have the id ${quote(id)}: this one, and the one at ${whereIs(first)}.`;
    findings.report('duplicate-name', at, message, {
      hint: 'Give each case an id of its own.',
      related: { at: first, message: 'It is first used here.' },
    });
    this.diagnostics.push(...findings.diagnostics.map((one) => ({ ...one, case: id })));
    return false;
  }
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
  return new Map([...run.assets].filter(([path]) => json.includes(path)));
}
