// Proves and lints the cases that compiled, and gathers every diagnostic into one report.
import type { Compiled, CompiledCase } from '../compile/compiled.js';
import { type Diagnostic, diagnostic } from '../diagnostics/diagnostic.js';
import type { OnProgress } from '../prove/analysis.js';
import { isAllowed, unusedAllowances, withoutAllowed } from './allow.js';
import type { ProofCache } from './cache.js';
import { type Finding, place } from './finding.js';
import { unmentionedPerson } from './lints/unmentioned-person.js';
import { type Proof, type ProofJob, proveCase } from './proof.js';
import type { CaseSummary, Progress, Report } from './report.js';
import { studyOf } from './study.js';
import { summedUp } from './sum-up.js';
import { claimsIn } from './verdicts/expectations.js';
import { judgeRecording } from './verdicts/solved-by.js';
import { countDoubts, openVerdicts, undecidedFinding } from './verdicts/undecided.js';

export interface CheckOptions {
  /** Also find every verdict for every card, which takes longer. */
  analyze?: boolean;
  /** The most states to search for one goal. A case may use a fixed multiple of it in all. */
  limit?: number;
  /** For watching and editing: reuses the proofs of cases whose logic has not changed. */
  cache?: ProofCache;
  onProgress?: (progress: Progress) => void;
}

export function checkCompiled(compiled: Compiled, options: CheckOptions = {}): Report {
  const proofs = proofJobs(compiled, options).map((job) => proofOf(job, options));
  return reportOn(compiled, proofs, options);
}

/** One for each case. `proveCase` can do them in any order and on any thread. */
export function proofJobs({ cases }: Compiled, { limit, analyze = false }: CheckOptions): ProofJob[] {
  return cases.map((one) => ({ ...studyOf(one, limit), claims: claimsIn(one.expectations), analyze }));
}

function proofOf(job: ProofJob, { cache, onProgress }: CheckOptions): Proof {
  const known = cache?.find(job);
  if (known) return known;
  const show: OnProgress = (phase, done, total) => onProgress?.({ case: job.kase.id, phase, done, total });
  const proof = proveCase(job, show);
  return cache?.keep(job, proof) ?? proof;
}

/** `proofs` are those of `proofJobs`, in its order. */
export function reportOn(compiled: Compiled, proofs: Proof[], options: CheckOptions): Report {
  const reports = compiled.cases.flatMap((one, index) => {
    const proof = proofs[index];
    return proof ? reportOnCase(one, proof, compiled.diagnostics, options) : [];
  });
  const diagnostics = [...compiled.diagnostics, ...reports.flatMap((report) => report.diagnostics)];
  return {
    diagnostics: withoutAllowed(diagnostics, compiled.cases).sort(byPlace),
    summaries: reports.flatMap((report) => report.summaries),
    analyses: reports.flatMap((report) => report.analyses),
  };
}

function reportOnCase(one: CompiledCase, proof: Proof, earlier: Diagnostic[], options: CheckOptions): Report {
  const { model, origins } = one;
  const analysis = options.analyze ? proof.analysis : undefined;
  const doubts = { ...proof.doubts, analysis: analysis ? openVerdicts(analysis) : 0 };
  const findings = [...proof.findings, ...undecidedFinding(doubts, proof.limit), ...unmentionedPerson(model)];
  const places = new Map(findings.map((finding) => [finding, place(finding, model.id, origins)]));
  const placed = (finding: Finding) => places.get(finding) ?? place(finding, model.id, origins);
  const shown = summedUp(
    model,
    findings.filter((finding) => !isAllowed(placed(finding), one)),
  );
  const expectations = judgementsOf(one, proof);
  // What is undecided may be just what an `allow` is there for.
  const unused = countDoubts(proof.doubts) > 0 ? [] : unusedAllowances(one, [...earlier, ...places.values()]);
  const summary = { id: model.id, title: model.title, ...proof.figures, undecided: countDoubts(doubts) };
  return {
    diagnostics: [...shown.map(placed), ...unmet(one, expectations), ...unused],
    summaries: [expectations.length > 0 ? { ...summary, expectations } : summary],
    analyses: analysis ? [analysis] : [],
  };
}

type Judged = NonNullable<CaseSummary['expectations']>[number];

function judgementsOf(one: CompiledCase, proof: Proof): Judged[] {
  const proved = [...proof.judgements];
  return one.expectations.flatMap((item) => {
    const judgement = item.kind === 'solvedBy' ? judgeRecording(one, item) : proved.shift();
    return judgement ? { ...judgement, span: item.span } : [];
  });
}

function unmet({ model, expectations }: CompiledCase, judged: Judged[]): Diagnostic[] {
  return judged.flatMap(({ span, written, met, message, hint, move, play, carried }, index) => {
    if (met === true) return [];
    // A finding's play has no move to spare. A recorded one has, and is in its file already.
    const isRecorded = expectations[index]?.kind === 'solvedBy';
    const verdict = `The expectation "${written}" is ${met ? 'undecided' : 'not met'}.`;
    return diagnostic('unmet-expectation', span, `${verdict} ${message}`, {
      case: model.id,
      hint,
      ...(!isRecorded && { play, carried }),
      ...(move && { related: [{ ...move, message: 'The move.' }] }),
    });
  });
}

function byPlace(a: Diagnostic, b: Diagnostic): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return a.line - b.line || a.column - b.column;
}
