// From the paths on a command line to compiled cases, for every command that needs one.
import { compile } from '../../compile/compile.js';
import type { Compiled, CompiledCase } from '../../compile/compiled.js';
import { type Diagnostic, hasErrors } from '../../diagnostics/diagnostic.js';
import { fails } from '../../diagnostics/outcome.js';
import { renderDiagnostics } from '../../diagnostics/render/text.js';
import { UsageProblem } from '../../diagnostics/usage-problem.js';
import { findProjects, type Project } from '../../host/node/find.js';
import { findOneProject, listed } from '../../host/node/find-one.js';
import { readSources } from '../../host/node/read.js';
import { printJson, usesColour } from './terminal.js';

export { findOneProject };

export interface LoadOptions {
  /** The value of `--format`. */
  format?: string;
  /** The value of `--case`. */
  case?: string;
  /** The value of `--language`. */
  language?: string;
}

export interface LoadedCase extends CompiledCase {
  /** The whole case or pack that it belongs to. */
  compiled: Compiled;
}

export function compileProject(project: Project, { language }: LoadOptions = {}): Compiled {
  const sources = { ...readSources(project), language };
  return compile(sources);
}

/** Compiles the one case or pack at `path`. If it has errors, reports them and gives undefined. */
export function loadProject(path = '.', options: LoadOptions = {}): Compiled | undefined {
  const compiled = compileProject(findOneProject(path), options);
  if (compiled.cases.length > 0 && !hasErrors(compiled.diagnostics)) return compiled;
  reportDiagnostics(compiled.diagnostics, compiled.texts, options);
  return undefined;
}

/** Compiles the case that `path` and `--case` mean. If it has errors, reports them and gives undefined. */
export function loadCase(path = '.', options: LoadOptions = {}): LoadedCase | undefined {
  const projects = options.case === undefined ? [findOneProject(path)] : findProjects([path]);
  const all = projects.map((project) => compileProject(project, options));
  const cases = all.flatMap((compiled) => compiled.cases.map((one) => ({ ...one, compiled })));
  const broken = all.filter((compiled) => hasErrors(compiled.diagnostics));
  // A case that compiled can be used although another has errors, but only when it is asked for by name.
  if (broken.length === 0 || cases.some(({ model }) => model.id === options.case)) {
    return pickCase(cases, options.case);
  }
  const diagnostics = broken.flatMap((compiled) => compiled.diagnostics);
  reportDiagnostics(diagnostics, new Map(broken.flatMap(({ texts }) => [...texts])), options);
  return undefined;
}

/** The case with this id, or without an id the only one. */
export function pickCase<C extends CompiledCase>(cases: C[], id?: string): C {
  const matching = id === undefined ? cases : cases.filter(({ model }) => model.id === id);
  const [first] = matching;
  if (first && matching.length === 1) return first;
  const hint = `Choose one with --case: ${listed(cases.map(({ model }) => model.id))}.`;
  if (id === undefined) throw new UsageProblem(`There are ${cases.length} cases here.`, hint);
  if (!first) throw new UsageProblem(`There is no case "${id}" here.`, hint);
  throw new UsageProblem(`${matching.length} cases here have the id "${id}".`, 'Name the folder of one.');
}

/**
 * Shows diagnostics on standard error or, with `--format json`, as the one document on standard output.
 * Gives whether they pass, and sets the exit status to 1 if not.
 */
export function reportDiagnostics(
  diagnostics: Diagnostic[],
  texts: ReadonlyMap<string, string>,
  options: { format?: string; strict?: boolean } = {},
): boolean {
  const ok = !fails(diagnostics, options.strict);
  if (!ok) process.exitCode = 1;
  if (options.format === 'json') printJson({ ok, diagnostics });
  else process.stderr.write(renderDiagnostics(diagnostics, texts, { colour: usesColour(process.stderr) }));
  return ok;
}
