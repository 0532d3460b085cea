// Proves and lints the cases that compiled, and gathers every diagnostic into one report.
import type { Compiled, CompiledCase } from '../compile/compiled.js';
import type { Diagnostic } from '../diagnostics/diagnostic.js';
import { analyzeCase, inPhase, type OnProgress } from '../prove/analysis.js';
import { DEFAULT_LIMIT } from '../prove/search/budget.js';
import { unusedAllowances, withoutAllowed } from './allow.js';
import { place } from './finding.js';
import { lint } from './lints/index.js';
import { proveCase } from './proof.js';
import type { CheckOptions, Report } from './report.js';
import { countDoubts, openVerdicts, undecidedFinding } from './verdicts/undecided.js';

export function checkCompiled(compiled: Compiled, options: CheckOptions = {}): Report {
  const reports = compiled.cases.map((one) => checkCase(one, compiled.diagnostics, options));
  const diagnostics = [...compiled.diagnostics, ...reports.flatMap((report) => report.diagnostics)];
  return {
    diagnostics: withoutAllowed(diagnostics, compiled.cases).sort(byPlace),
    summaries: reports.flatMap((report) => report.summaries),
    analyses: reports.flatMap((report) => report.analyses),
  };
}

function checkCase(compiled: CompiledCase, earlier: Diagnostic[], options: CheckOptions): Report {
  const { model, origins } = compiled;
  const { limit = DEFAULT_LIMIT, cache, analyze } = options;
  const onProgress: OnProgress = (phase, done, total) =>
    options.onProgress?.({ case: model.id, phase, done, total });
  const prove = () => proveCase(model, limit, onProgress);
  const proof = cache ? cache.proofOf(model, limit, prove) : prove();
  if (analyze) proof.analysis ??= analyzeCase(proof.prover, onProgress);
  const analyses = analyze && proof.analysis ? [proof.analysis] : [];

  const doubts = { ...proof.doubts, analysis: analyses[0] ? openVerdicts(analyses[0]) : 0 };
  const findings = [...proof.findings, ...undecidedFinding(doubts, limit)];
  const placed = findings.map((finding) => place(finding, model.id, origins));
  const diagnostics = [...placed, ...inPhase(proof.prover, () => lint(compiled, proof.prover))];
  // What is undecided may be just what an `allow` is there for.
  const unused =
    countDoubts(proof.doubts) > 0 ? [] : unusedAllowances(compiled, [...earlier, ...diagnostics]);
  return {
    diagnostics: [...diagnostics, ...unused],
    summaries: [{ id: model.id, title: model.title, ...proof.figures, undecided: countDoubts(doubts) }],
    analyses,
  };
}

function byPlace(a: Diagnostic, b: Diagnostic): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return a.line - b.line || a.column - b.column;
}
