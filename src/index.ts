// `casewright`: the compiler as a library. Whatever is exported here is permanent.
import { checkCompiled } from './check/check.js';
import type { CaseSummary, CheckOptions as ProofOptions } from './check/report.js';
import { compile } from './compile/compile.js';
import type { Sources } from './compile/compiled.js';
import { sourcesFrom } from './compile/load/in-memory.js';
import type { Diagnostic } from './diagnostics/diagnostic.js';
import { fails } from './diagnostics/outcome.js';
import { renderDiagnostics } from './diagnostics/render/text.js';
import { findOneProject } from './host/node/find-one.js';
import { replaceOutput } from './host/node/output.js';
import { UsageProblem } from './host/node/problem.js';
import { readSources } from './host/node/read.js';
import type { Bundle } from './model/bundle.js';
import { contentsOf } from './output/bundle/contents.js';
import { packageFiles } from './output/bundle/package.js';
import type { CaseAnalysis, Verdict } from './prove/verdict.js';

export type { Bundle, CaseAnalysis, CaseSummary, Diagnostic, Verdict };
export { UsageProblem };

/** The folder of a case or pack, or its files by their path in that folder. Bytes are decoded. */
export type Input = string | Record<string, string | Uint8Array>;

export interface Options {
  /** Fail on warnings too. */
  strict?: boolean;
  /** The most states to search for one goal. */
  limit?: number;
}

export interface Checked {
  ok: boolean;
  diagnostics: Diagnostic[];
  /** Null where the sources have errors. A case with errors of logic still has one, and can be played. */
  bundle: Bundle | null;
  /** The pictures, by their path in the bundle. */
  assets: Record<string, Uint8Array>;
  summaries: CaseSummary[];
  /** The decoded text of each source, by the `file` of its diagnostics. */
  texts: Record<string, string>;
}

export interface Analyzed extends Checked {
  cases: CaseAnalysis[];
}

/** Validates, and proves reachability, solvability and soft-locks. */
export function check(input: Input, options: Options = {}): Checked {
  const { cases: _, ...checked } = run(input, { ...options, analyze: false });
  return checked;
}

/** All of `check`, plus every verdict for every card. */
export function analyze(input: Input, options: Options = {}): Analyzed {
  return run(input, { ...options, analyze: true });
}

/** Checks and, if that passes, writes the bundle into the folder `out`. */
export async function build(input: Input, out: string, options: Options = {}): Promise<Checked> {
  const checked = check(input, options);
  const { ok, bundle, assets, summaries } = checked;
  if (ok && bundle) {
    const files = await packageFiles({ bundle, assets: new Map(Object.entries(assets)) }, summaries);
    replaceOutput(out, files, 'build');
  }
  return checked;
}

/** The diagnostics as the command line shows them, each with its marked source line. */
export function formatDiagnostics(
  { diagnostics, texts }: Pick<Checked, 'diagnostics' | 'texts'>,
  options: { colour?: boolean } = {},
): string {
  return renderDiagnostics(diagnostics, new Map(Object.entries(texts)), options);
}

function run(input: Input, { strict, ...options }: Options & ProofOptions): Analyzed {
  const { limit = 1 } = options;
  if (!Number.isSafeInteger(limit) || limit < 1) {
    throw new UsageProblem('`limit` must be a whole number of at least 1.');
  }
  const sources = sourcesOf(input);
  const compiled = compile(sources);
  const { diagnostics, summaries, analyses } = checkCompiled(compiled, options);
  const contents = contentsOf(compiled, sources.only);
  return {
    ok: !fails(diagnostics, strict),
    diagnostics,
    bundle: contents?.bundle ?? null,
    assets: Object.fromEntries(contents?.assets ?? []),
    summaries,
    texts: Object.fromEntries(compiled.texts),
    cases: analyses,
  };
}

function sourcesOf(input: Input): Sources {
  if (typeof input === 'string') return readSources(findOneProject(input));
  const isContent = (content: unknown) => typeof content === 'string' || content instanceof Uint8Array;
  const contents = Object.values(input ?? {});
  if (contents.length > 0 && contents.every(isContent)) return sourcesFrom(input);
  throw new UsageProblem('Give the path of a folder, or an object that has the text or bytes of each file.');
}
