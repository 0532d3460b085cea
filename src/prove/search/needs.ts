// What every play to a goal needs, even in the cost-free game.

import { choiceOf, type Node } from '../graph/node.js';
import type { SearchSpace } from './space.js';

export interface Needs {
  /** The nodes that every play makes true, each with the hour by which it does. */
  due: Map<Node, number>;
  /** The rivals of options that are needed. No play to the goal chooses them. */
  doomed: Node[];
}

/** Leaves the slice of the goal cut. The position must be at setup. */
export function landmarksOf(space: SearchSpace, goal: readonly Node[]): Map<Node, number> {
  const { landmarks, net } = space;
  space.cutSlice(goal);
  landmarks.find(goal, net.lastHour);
  return new Map(landmarks.nodes.map((node) => [node, landmarks.due[node.id]!]));
}

/** Without the doomed options more may be needed, which may doom more. */
export function findNeeds(space: SearchSpace, goal: readonly Node[]): Needs {
  const doomed: Node[] = [];
  for (;;) {
    const due = space.position.whileBanned(doomed, () => {
      space.relaxation.run(space.net.nodes);
      return landmarksOf(space, goal);
    });
    const options = [...due.keys()].filter((node) => node.kind === 'choosing');
    const rivals = options.flatMap((option) => choiceOf(option).uses.filter((other) => other !== option));
    const fresh = rivals.filter((rival) => !doomed.includes(rival));
    if (fresh.length === 0 || !space.uses('doomed-options')) return { due, doomed };
    doomed.push(...fresh);
  }
}
