// What passes between the server and its worker.
import type { Diagnostic } from '../../../diagnostics/diagnostic.js';
import type { Cheapest } from '../../../prove/prover.js';

export interface Subject {
  case: string;
  kind: 'card' | 'fact';
  id: string;
}

export type Par = Cheapest;

/** What a compilation read. The worker compiles it again, since the result holds functions and cannot be sent. */
export interface Inputs {
  folder: string;
  paths: string[];
  outside: string[] | undefined;
  contents: Map<string, string | Uint8Array>;
}

export type Job = Inputs & ({ task: 'check' } | { task: 'par'; subject: Subject });

export interface Results {
  /** Only what the compiler does not report. */
  check: Diagnostic[];
  par: Par;
}

/** Neither is set after a cancellation. */
export interface Reply {
  result?: Results[Job['task']];
  failure?: string;
}
