import type { Junction, Labyrinth } from '../../model/bundle.js';

/** Junctions are the nodes from 0, the start first. Exits follow them. */
export interface Graph {
  junctions: string[];
  exits: string[];
  links: Link[];
}

export interface Link {
  from: number;
  to: number;
  letter: string;
}

function branchesByLetter({ branches }: Junction): Junction['branches'] {
  return branches.toSorted((a, b) => (a.letter < b.letter ? -1 : 1));
}

/**
 * Numbers the nodes outwards from the start, letter by letter. Designers tend to write the culprit's
 * way first or last, so neither written order nor any name may shape the drawing.
 */
export function graphOf(labyrinth: Labyrinth): Graph {
  const byId = new Map(labyrinth.junctions.map((junction) => [junction.id, junction]));
  const found = new Map<string, Junction>();
  for (const root of [labyrinth.start, ...byId.keys()]) {
    const queue = [root];
    for (const id of queue) {
      const junction = byId.get(id);
      if (!junction || found.has(id)) continue;
      found.set(id, junction);
      queue.push(...branchesByLetter(junction).flatMap((one) => ('junction' in one ? [one.junction] : [])));
    }
  }

  const junctions = [...found.keys()];
  const branches = [...found.values()].map(branchesByLetter);
  const exits = [...new Set(branches.flat().flatMap((one) => ('exit' in one ? [one.exit] : [])))];
  const links = branches.flatMap((ofJunction, from) =>
    ofJunction.map((one) => ({
      from,
      to: 'exit' in one ? junctions.length + exits.indexOf(one.exit) : junctions.indexOf(one.junction),
      letter: one.letter,
    })),
  );
  return { junctions, exits, links: links.filter((link) => link.to >= 0) };
}
