// What is known about the files so far.
import type { CaseSummary } from '../../../check/report.js';
import type { Diagnostic } from '../../../diagnostics/diagnostic.js';
import type { CaseAnalysis } from '../../../prove/verdict.js';
import type { Draft, Proof, Update } from '../protocol.js';

export interface Live {
  draft?: Draft;
  /** Why no news is coming. */
  failure?: string;
  /** May be of an earlier draft. */
  proof?: Proof;
  /** The latest of each case, by id. They outlast an edit, so that the views do not flicker. */
  summaries: Map<string, CaseSummary>;
  analyses: Map<string, CaseAnalysis>;
}

export const NOTHING_YET: Live = { summaries: new Map(), analyses: new Map() };

export function receive(live: Live, update: Update): Live {
  if (update.type === 'draft') return { ...live, draft: update };
  return {
    ...live,
    proof: update,
    summaries: new Map([...live.summaries, ...update.summaries.map((one) => [one.id, one] as const)]),
    analyses: new Map([...live.analyses, ...update.analyses.map((one) => [one.id, one] as const)]),
  };
}

/** The proof of the draft that is shown, once there is one. */
export function currentProof({ draft, proof }: Live): Proof | undefined {
  return proof?.revision === draft?.revision ? proof : undefined;
}

/** Until a draft is proved, the findings on the one before stand in, unless either is broken. */
export function problemsOf(live: Live): Diagnostic[] {
  const { draft, proof } = live;
  if (!draft || draft.failure) return [];
  const standIn =
    draft.errors.length === 0 && proof?.summaries.length === draft.cases.length ? proof : undefined;
  return (currentProof(live) ?? standIn)?.diagnostics ?? draft.errors;
}

/** A case that has never compiled is known only by its id. */
export function caseName({ draft }: Live, id: string): string {
  return draft?.cases.find(({ model }) => model.id === id)?.model.title ?? id;
}
