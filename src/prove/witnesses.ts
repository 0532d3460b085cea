// One play serves every goal that it meets, so most goals never need a search of their own.

import { NEVER, type Node } from './graph/node.js';
import { confirm, type Origin } from './plays.js';
import { playGreedily } from './search/greedy.js';
import type { SearchSpace } from './search/space.js';

interface Witness {
  /** A real play from setup. */
  play: Node[];
  /** By atom: after how many of its moves the atom is true. */
  lengths: Map<Node, number>;
}

export class Witnesses {
  private readonly byAtom = new Map<Node, Witness>();
  /** Those found for evidence, or for several atoms. Only they are likely to meet other such goals. */
  private readonly forEvidence: Witness[] = [];
  private readonly reads: Node[];

  constructor(
    private readonly origin: Origin,
    private readonly space: SearchSpace,
  ) {
    this.reads = space.net.ofKind('reading');
  }

  meets(goal: readonly Node[]): boolean {
    return isAtom(goal) ? this.byAtom.has(goal[0]!) : this.playFor(goal) !== undefined;
  }

  /** A known play that ends as soon as it meets the goal. */
  playFor(goal: readonly Node[]): Node[] | undefined {
    for (const witness of isAtom(goal) ? [this.byAtom.get(goal[0]!)] : this.forEvidence) {
      const length = witness ? lengthFor(witness, goal, goal.length) : NEVER;
      if (length < NEVER) return witness!.play.slice(0, length);
    }
    return undefined;
  }

  /** Takes a real play from setup to a goal, and goes on from it to cards that no play has read yet. */
  add(start: readonly Node[], goal: readonly Node[]): void {
    const { position } = this.space;
    position.goTo(start, 'real');
    const isNew = (card: Node) => !this.byAtom.has(card);
    const reads = this.reads.filter((read) => isNew(read.reveals!));
    playGreedily(this.space, 'real', reads, isNew);
    const witness = this.witnessOfPosition();
    const claimed = isAtom(goal) ? position.trail.filter(isNew) : position.trail;
    confirm(this.origin, witness.play, claimed);
    for (const atom of claimed.filter(isNew)) this.byAtom.set(atom, witness);
    if (!isAtom(goal)) this.forEvidence.push(witness);
    position.undoTo(0);
  }

  private witnessOfPosition(): Witness {
    const { position } = this.space;
    const lengths = new Map<Node, number>();
    let length = 0;
    position.trail.forEach((atom, place) => {
      while (length < position.moves.length && position.trailBefore(length) <= place) length++;
      lengths.set(atom, length);
    });
    return { play: [...position.moves], lengths };
  }
}

function isAtom(goal: readonly Node[]): boolean {
  return goal.length === 1 && goal[0]!.kind !== 'gate';
}

/** After how many moves `need` of the parts hold. */
function lengthFor(witness: Witness, parts: readonly Node[], need: number): number {
  const lengthOf = (part: Node) =>
    part.kind === 'gate' ? lengthFor(witness, part.causes, part.need) : (witness.lengths.get(part) ?? NEVER);
  return need <= 0 ? 0 : (parts.map(lengthOf).sort((a, b) => a - b)[need - 1] ?? NEVER);
}
