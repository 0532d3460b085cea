// Each person's way through a labyrinth, as data and as a table.
import { forOneLine } from '../../../diagnostics/render/escape.js';
import type { Case } from '../../../model/bundle.js';
import { personsOf } from '../../../model/cards.js';
import { type Turning, walkLabyrinth } from '../../../model/labyrinth.js';
import { aligned } from '../columns.js';

export interface PersonPath {
  id: string;
  title: string;
  letters: string[];
  path: Turning[];
  /** Null if the person gets stuck. */
  exit: string | null;
  /** The id of the finale card at that exit. */
  finale: string | null;
  culprit: boolean;
}

export function pathsOf(kase: Case): PersonPath[] {
  const labyrinth = kase.accusation?.labyrinth ?? { start: '', junctions: [] };
  return personsOf(kase).map(({ id, title, letters = [] }) => {
    const walk = walkLabyrinth(labyrinth, letters);
    const exit = 'exit' in walk ? walk.exit : null;
    const finale = kase.cards.find((card) => card.kind === 'finale' && card.exit === exit)?.id ?? null;
    const culprit = id === kase.solution.accusation?.culprit;
    return { id, title, letters, path: walk.path, exit, finale, culprit };
  });
}

export function pathTable(kase: Case): string[] {
  const rows = pathsOf(kase).map(({ title, letters, path, exit, finale, culprit }) => [
    culprit ? `${title} (culprit)` : title,
    letters.join(' ') || '-',
    path.map(({ junction, letter }) => `${junction}:${letter}`).join(' ') || '-',
    exit ?? 'stuck',
    kase.cards.find(({ id }) => id === finale)?.title ?? '',
  ]);
  return aligned(
    [['Person', 'Letters', 'Path', 'Exit', 'Finale card'], ...rows].map((row) => row.map(forOneLine)),
  );
}
