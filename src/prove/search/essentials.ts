// What every play to a goal needs, even in the cost-free game.

import { choiceOf, NEVER, type Node } from '../graph/node.js';
import type { Engine } from './engine.js';

export interface Needs {
  /** The nodes that every play makes true, each with the hour by which it does. */
  due: Map<Node, number>;
  /** The rivals of options that are needed. No play to the goal chooses them. */
  doomed: Node[];
}

/** Leaves the slice of the goal cut. The position must be at setup. */
export function needsOf(engine: Engine, goal: readonly Node[]): Map<Node, number> {
  const nodes = engine.cutSlice(goal);
  engine.landmarks.findNeeds(goal, engine.net.lastHour);
  return new Map(nodes.filter((node) => node.due !== NEVER).map((node) => [node, node.due]));
}

/** Without the doomed options more may be needed, which may doom more. */
export function findEssentials(engine: Engine, goal: readonly Node[]): Needs {
  const doomed: Node[] = [];
  for (;;) {
    const due = whileBanned(doomed, () => {
      engine.relaxation.run(engine.net.nodes);
      return needsOf(engine, goal);
    });
    const options = [...due.keys()].filter((node) => node.kind === 'choosing');
    const rivals = options.flatMap((option) => choiceOf(option).uses.filter((other) => other !== option));
    const fresh = rivals.filter((rival) => !doomed.includes(rival));
    if (fresh.length === 0 || !engine.uses('doomed-options')) return { due, doomed };
    doomed.push(...fresh);
  }
}

export function whileBanned<T>(nodes: readonly Node[], work: () => T): T {
  for (const node of nodes) node.banned = true;
  try {
    return work();
  } finally {
    for (const node of nodes) node.banned = false;
  }
}
