import type { Diagnostic, Span } from '../diagnostics/diagnostic.js';
import type { CaseAnalysis } from '../prove/verdict.js';

export interface Progress {
  case: string;
  /** In a designer's words, such as "reachability". */
  phase: string;
  done: number;
  total: number;
}

/** The figures of the line with which `check` ends. */
export interface CaseSummary {
  id: string;
  title: string;
  /** Every card in the box. */
  cards: number;
  /** The cards of the investigation, and how many of them are proved reachable. */
  investigationCards: number;
  reachable: number;
  /** Of the solution. Null when it is unsolvable or there is none. */
  par: number | null | 'undecided';
  hasSolution: boolean;
  /** A cheapest play to the solution. */
  play?: string[];
  /** The carried facts that the play starts with, if there are any. */
  carried?: string[];
  /** It can be solved with some inheritances, and not with others. */
  isPartlyUnsolvable?: boolean;
  /** One for each item of `expect`, if it has any. */
  expectations?: (Judgement & { span: Span })[];
  actions: number | null;
  hours: number;
  /** How many cards shut a door, not counting choices that only lose other cards. */
  softLocks: number;
  undecided: number;
}

/** Whether one item of `expect` is met. */
export interface Judgement {
  /** Such as `never: confession and not ledger`. */
  written: string;
  met: boolean | 'undecided';
  /** What is so, in a sentence. */
  message: string;
  /** What to do if it is not met. */
  hint?: string;
  play?: string[];
  carried?: string[];
  /** The line of a recorded play that is at fault. */
  move?: Span;
}

export interface Report {
  /** The compiler's and the checker's, after `allow`, in order of file and line. */
  diagnostics: Diagnostic[];
  summaries: CaseSummary[];
  /** Empty unless `analyze` was asked for. */
  analyses: CaseAnalysis[];
}
