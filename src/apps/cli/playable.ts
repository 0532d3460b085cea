// What `play` and `site` start from.
import type { Compiled, CompiledCase } from '../../compile/compiled.js';
import type { Diagnostic } from '../../diagnostics/diagnostic.js';
import type { Bundle } from '../../model/bundle.js';
import { type LoadOptions, loadCase, loadProject, reportDiagnostics } from './load.js';

interface Playable {
  /** A whole pack, or only the case that was asked for. */
  bundle: Bundle;
  compiledCases: CompiledCase[];
  assets: Compiled['assets'];
  /** What players will notice of a `--language` that is not up to date. Other warnings are left to `check`. */
  warnings: Diagnostic[];
}

const SEEN_IN_PLAY = ['stale-translation', 'missing-translation', 'untranslated-words'];

/** Undefined if the sources have errors, which have then been reported. */
export function loadPlayable(path: string | undefined, options: LoadOptions): Playable | undefined {
  const one = options.case === undefined ? undefined : loadCase(path, options);
  const compiled = options.case === undefined ? loadProject(path, options) : one?.compiled;
  if (!compiled) return undefined;
  const compiledCases = one ? [one] : compiled.cases;
  const cases = compiledCases.map(({ model }) => model);
  const [first] = cases;
  if (!first) return undefined;
  const warnings = options.language
    ? compiled.diagnostics.filter(({ code }) => SEEN_IN_PLAY.includes(code))
    : [];
  if (options.format !== 'json') reportDiagnostics(warnings, compiled.texts);
  return {
    warnings,
    bundle: { format: 1, needs: [], id: first.id, title: first.title, ...compiled.bundle, cases },
    compiledCases,
    assets: compiled.assets,
  };
}
