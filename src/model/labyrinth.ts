import type { Labyrinth } from './bundle.js';

export interface Turning {
  junction: string;
  letter: string;
}

export type Walk =
  | { path: Turning[]; exit: string }
  | { path: Turning[]; stuckAt: string; because: 'no-letter' | 'several-letters' | 'circle' };

/** Follows a person's letters from the start to an exit, or to where they get stuck. */
export function walkLabyrinth(labyrinth: Labyrinth, letters: string[]): Walk {
  const junctions = new Map(labyrinth.junctions.map((junction) => [junction.id, junction]));
  const path: Turning[] = [];
  const passed = new Set<string>();
  let at = labyrinth.start;
  while (!passed.has(at)) {
    passed.add(at);
    const [branch, other] = junctions.get(at)?.branches.filter((one) => letters.includes(one.letter)) ?? [];
    if (!branch) return { path, stuckAt: at, because: 'no-letter' };
    if (other) return { path, stuckAt: at, because: 'several-letters' };
    path.push({ junction: at, letter: branch.letter });
    if ('exit' in branch) return { path, exit: branch.exit };
    at = branch.junction;
  }
  return { path, stuckAt: at, because: 'circle' };
}
