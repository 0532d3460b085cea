// What the studio's server and its page say to each other. `/events` and `/ask` are released: add to these, and take nothing away.
import type { Report } from '../../check/report.js';
import type { Diagnostic, Span } from '../../diagnostics/diagnostic.js';
import type { Case } from '../../model/bundle.js';
import type { Question } from '../../workspace/jobs/jobs.js';

export interface DraftCase {
  model: Case;
  /** Changes whenever the model does. */
  version: string;
  /** Its files no longer compile, and this is the last version that did. */
  stale: boolean;
  /** Where each card was written. */
  places: { id: string; span: Span }[];
  /** The same case in each of its other languages. */
  translations: Record<string, Case>;
}

export interface Source {
  /** As in a span. */
  file: string;
  /** Absolute, for an editor. */
  path: string;
  text: string;
}

/** The files as they are now, compiled but not yet proved. */
export interface Draft {
  type: 'draft';
  revision: string;
  title: string;
  cases: DraftCase[];
  /** Of a whole pack's cases in order, those that have never compiled too. */
  caseIds?: string[];
  /** Cases whose only errors are in the labyrinth, which can be drawn all the same. */
  wrongLabyrinths?: Case[];
  errors: Diagnostic[];
  sources: Source[];
  /** Why the files could not be read at all. */
  failure?: string;
}

export interface Proof extends Report {
  type: 'proof';
  /** Of the draft that was proved. */
  revision: string;
  /** It has every card's own verdict too. */
  complete: boolean;
  failure?: string;
}

export type Update = Draft | Proof;

export const MOST_PLAYS = 10_000;

/** A question about one version of a case. */
export type Query = Question & { version: string };
