import type { CaseSummary, Progress } from '../../check/report.js';
import type { Compiled, CompiledCase, Sources } from '../../compile/compiled.js';
import type { Card } from '../../model/bundle.js';
import type { PrintOptions } from './options.js';

export type Proof = Pick<CaseSummary, 'par' | 'play' | 'carried'>;

/** One case to print, and how. */
export interface Order extends CompiledCase, Pick<Compiled, 'assets' | 'texts'> {
  options: PrintOptions;
  proof: Proof;
  inPack: boolean;
  /** For the files that a designer's template reads. */
  sources: Sources;
  /** Fonts for the letters that all others lack. */
  extraFonts?: Uint8Array[];
  /** For a reprint: these cards and nothing else. */
  only?: Card[];
  onProgress?: (progress: Progress) => void;
}

/** Contents by path. */
export type Files = Map<string, Uint8Array>;

/** Makes the files, once it is known that nothing is wrong. Pictures are large, so they are drawn last. */
export type Finish = () => Promise<Files>;
