// The part of the library that is the same on every host.
import { checkCompiled } from '../../check/check.js';
import type { CaseSummary } from '../../check/report.js';
import { compile } from '../../compile/compile.js';
import type { Sources } from '../../compile/compiled.js';
import { sourcesFrom } from '../../compile/load/in-memory.js';
import type { Diagnostic } from '../../diagnostics/diagnostic.js';
import { fails } from '../../diagnostics/outcome.js';
import { renderDiagnostics } from '../../diagnostics/render/text.js';
import { UsageProblem } from '../../diagnostics/usage-problem.js';
import type { Bundle } from '../../model/bundle.js';
import { contentsOf } from '../../output/bundle/contents.js';
import type { CaseAnalysis } from '../../prove/verdict.js';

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

/** How a host reads the case or pack at a path. */
type ReadFolder = (path: string) => Sources;

export function checkInput(input: Input, options: Options, readFolder: ReadFolder): Checked {
  const { cases: _, ...checked } = run(sourcesOf(input, readFolder), options, false);
  return checked;
}

export function analyzeInput(input: Input, options: Options, readFolder: ReadFolder): Analyzed {
  return run(sourcesOf(input, readFolder), options, true);
}

/** The diagnostics as the command line shows them, each with its marked source line. */
export function formatDiagnostics(
  { diagnostics, texts }: Pick<Checked, 'diagnostics' | 'texts'>,
  options: { colour?: boolean } = {},
): string {
  return renderDiagnostics(diagnostics, new Map(Object.entries(texts)), options);
}

function run(sources: Sources, { strict, limit }: Options, analyze: boolean): Analyzed {
  if (limit !== undefined && (!Number.isSafeInteger(limit) || limit < 1)) {
    throw new UsageProblem('`limit` must be a whole number of at least 1.');
  }
  const compiled = compile(sources);
  const { diagnostics, summaries, analyses } = checkCompiled(compiled, { limit, analyze });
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

function sourcesOf(input: Input, readFolder: ReadFolder): Sources {
  if (typeof input === 'string') return readFolder(input);
  const isContent = (content: unknown) => typeof content === 'string' || content instanceof Uint8Array;
  const contents = Object.values(input ?? {});
  if (contents.length > 0 && contents.every(isContent)) return sourcesFrom(input);
  throw new UsageProblem('Give the path of a folder, or an object that has the text or bytes of each file.');
}
