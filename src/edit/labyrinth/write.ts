import { compile } from '../../compile/compile.js';
import type { Compiled, CompiledCase, Sources } from '../../compile/compiled.js';
import { join } from '../../compile/load/paths.js';
import type { Plan } from '../../labyrinth/design/plan.js';
import { FileText } from '../file-text.js';
import { editsFor } from './edits.js';

export interface Rewritten {
  /** The new content of each file that changes, by its path in the sources. */
  contents: Map<string, string>;
  /** The sources with those changes, compiled whole, since new letters bear on a pack's later cases. */
  compiled: Compiled;
}

/** Carries a plan out in memory, so that the result can be checked before a file is touched. */
export function rewrite(
  sources: Sources,
  texts: Compiled['texts'],
  kase: CompiledCase,
  plan: Plan,
): Rewritten {
  const edits = editsFor(plan, kase, texts);
  const contents: Rewritten['contents'] = new Map();
  for (const path of sources.paths) {
    const file = join(sources.root, path);
    const own = edits.filter(({ span }) => span.file === file);
    if (own.length === 0) continue;
    contents.set(path, new FileText(sources.read(path)).edited(own));
  }
  return {
    contents,
    compiled: compile({
      ...sources,
      only: undefined,
      read: (path) => contents.get(path) ?? sources.read(path),
    }),
  };
}
