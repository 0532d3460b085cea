// What goes into the compiler and what comes out. It does no I/O of its own.
import type { Diagnostic, Span } from '../diagnostics/diagnostic.js';
import type { Bundle, Case, Condition, Range } from '../model/bundle.js';
import type { CaseSymbols } from './names/symbols.js';
import type { Translation } from './translate/summary.js';

/** The files of one case or pack. Paths are relative to its folder, with forward slashes. */
export interface Sources {
  /** Put before each path in a span: the folder as the user should see it, or '' for none. */
  root: string;
  /** Every file below the folder, pictures included. */
  paths: string[];
  /** Text is taken as it is; bytes are decoded. May throw if the file cannot be read. */
  read(path: string): string | Uint8Array;
  /** Links below the folder that lead out of it. They are not among `paths`, and are never followed. */
  outside?: string[];
  /** In a pack, the folder of the one case that was asked for. The earlier ones still give their persons. */
  only?: string;
  /** Compile the translation into this language, in place of the original. */
  language?: string;
}

/** The way to a value in the YAML as written, such as `['branches', 0, 'if']`. */
export type KeyPath = (string | number)[];

/** Where the parts of a case were written. Each look-up gives the deepest part of the path that exists. */
export interface Origins {
  /** With no path, the card's title. The path `['text']` is its text. Front-matter defaults are found too. */
  card(id: string, ...path: KeyPath): Span;
  case(...path: KeyPath): Span;
}

/** One code under an `allow` key: on a card, or without `card` in `case.yaml`. */
export interface Allowance {
  code: string;
  card?: string;
  span: Span;
}

/** One item of `expect`. It reaches no bundle. */
export type Expectation = { span: Span } & (
  | ({ kind: 'par' } & Range)
  | { kind: 'never' | 'sometimes'; condition: Condition }
  /** `file` is the `typed` path as spans name it, and `text` is what it holds. */
  | { kind: 'solvedBy'; typed: string; file: string; text: string }
);

/** An edition as it was last frozen: the path of its file, and all that it has ever printed. */
export interface FrozenSoFar {
  path: string;
  printed: ReadonlyMap<string, unknown>;
}

export interface Freezing {
  edition: FrozenSoFar;
  /** It holds the marks of the carried facts. */
  packEdition: FrozenSoFar | undefined;
  /** By card. */
  keys: Map<string, string>;
}

export interface CompiledCase {
  model: Case;
  /** In a pack that carries facts, the cases before it, even if only this one was asked for. Else empty. */
  earlier: Case[];
  expectations: Expectation[];
  /** By id, spelled out. They reach no bundle. */
  deductions: Record<string, Condition>;
  origins: Origins;
  /** If `model` is a translation, the case as it was written. */
  original?: Case;
  allowances: Allowance[];
  /** What `freeze` needs beside the model. */
  freezing(): Freezing;
}

export interface Compiled {
  /** Holds the models of `cases`. Null if there is any error in the sources. */
  bundle: Bundle | null;
  /** The cases that compiled, or just the one that was asked for. */
  cases: CompiledCase[];
  /** Cases whose only errors are in the labyrinth, which making a new one would mend. Not playable. */
  awaitingLabyrinth: CompiledCase[];
  /** The names in every case that was read, with errors or without. Worked out on first use. */
  readonly symbols: CaseSymbols[];
  /** How far each translation has come. With `language`, only that one. */
  translations: Translation[];
  /** The pictures, by their path in the bundle. */
  assets: Map<string, Uint8Array>;
  /** Before `allow` is applied. */
  diagnostics: Diagnostic[];
  /** The decoded text of each source, by the `file` of its spans, with `\n` for every line end. */
  texts: Map<string, string>;
}
