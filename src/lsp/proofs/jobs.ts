// What passes between the server and its worker.
import type { Diagnostic } from '../../diagnostics/diagnostic.js';
import type { Cheapest } from '../../prove/prover.js';
import type { Unsaved } from '../files.js';

export interface Subject {
  case: string;
  kind: 'card' | 'fact';
  id: string;
}

export type Par = Cheapest;

/** The worker compiles for itself, since a compilation holds functions and cannot be sent. */
export type Job = { folder: string; unsaved: Unsaved[] } & (
  | { task: 'check' }
  | { task: 'par'; subject: Subject }
);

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
