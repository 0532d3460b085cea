// What passes between the workspace and its threads.
import type { Report } from '../../check/report.js';
import type { Study } from '../../check/study.js';
import type { Diagnostic } from '../../diagnostics/diagnostic.js';
import type { Outlook } from '../../insight/outlook.js';
import type { CaseMap, Explanation, Simulation } from '../../insight/results.js';
import type { Playtests } from '../../insight/simulate/playtests.js';
import type { Cheapest } from '../../prove/prover.js';
import type { Recording } from '../recording.js';

/** About one case. `key` and `focus` are keys of subjects, such as `card:ID`. */
export type Question =
  | { kind: 'explain'; key: string }
  | { kind: 'par'; key: string }
  | { kind: 'graph'; focus?: string }
  | { kind: 'simulate'; plays: number }
  | { kind: 'playtests'; files: { name: string; text: string }[] }
  | { kind: 'outlook'; moves: string[]; carried?: string[] };

/** The thread compiles the files again, since a compilation holds functions and cannot be sent. */
export interface ProofJob {
  kind: 'check' | 'analyze';
  folder: string;
  recording: Recording;
  limit: number | undefined;
}

export type Job = ProofJob | (Question & { study: Study });

export interface Checked {
  report: Report;
  /** The diagnostics of the report that the compiler does not give. */
  findings: Diagnostic[];
}

export interface Results {
  check: Checked;
  analyze: Checked;
  /** Null if the case has no such subject. */
  explain: Explanation | null;
  par: Cheapest | null;
  graph: { map: CaseMap; svg: string; legend: string[] };
  simulate: Simulation;
  playtests: Playtests;
  outlook: Outlook;
}

export interface Request {
  job: Job;
  /** Files left out of the job's recording, because the thread has them from the job before. */
  unchanged: string[];
}

export type Reply = { result: unknown } | { failure: string };
