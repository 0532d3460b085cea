// Decides which moves soft-lock one goal, from the cheapest means to the dearest.
import type { Engine } from './engine.js';
import { clausesOf, independentGroups } from './groups.js';
import { LockSearch, trapLoses } from './lock-search.js';
import type { Node } from './node.js';
import { Solver } from './solver.js';

export class LockFinder {
  /** Each move that may soft-lock the goal, with the groups that it threatens. No other move can. */
  readonly suspects = new Map<Node, Solver[]>();

  constructor(
    private readonly engine: Engine,
    private readonly goal: Solver,
  ) {
    engine.position.undoTo(0);
    const groups = independentGroups(engine, clausesOf(goal.aim.nodes));
    for (const { clauses, threats } of groups) {
      const group = groups.length === 1 ? goal : new Solver(engine, { nodes: clauses });
      for (const trap of threats) this.suspects.set(trap, [...(this.suspects.get(trap) ?? []), group]);
    }
  }

  /** The real moves before the trap in a play where it soft-locks the goal, or null if there is none.
   * `witness` is a real play from setup that meets the goal. */
  find(trap: Node, witness: readonly Node[]): Node[] | null {
    const groups = this.suspects.get(trap) ?? [];
    for (const group of groups) {
      const play = this.deviate(trap, group, witness);
      if (play) return play;
    }
    for (const group of groups) {
      const play = this.search(trap, group);
      if (play) return play;
    }
    return null;
  }

  /** Whether the trap soft-locks the goal after exactly these moves. */
  locksAfter(play: readonly Node[], trap: Node): boolean {
    const { engine, goal } = this;
    const groups = this.suspects.get(trap);
    if (!groups || !engine.position.goTo(play, 'real')) return false;
    return groups.some((group) => trapLoses(engine, trap, group, 'real')) && goal.findPlay() !== null;
  }

  /** Along the witness the goal is known to be within reach, so only the loss has to be shown. */
  private deviate(trap: Node, group: Solver, witness: readonly Node[]): Node[] | null {
    const { position } = this.engine;
    position.undoTo(0);
    for (const move of witness) {
      if (move !== trap && trapLoses(this.engine, trap, group, 'real')) return [...position.moves];
      position.play(move, 'real');
    }
    return null;
  }

  private search(trap: Node, group: Solver): Node[] | null {
    const { engine, goal } = this;
    // With costs and the other groups left out there are far fewer states, and every real lock remains.
    const guide = new LockSearch(engine, { trap, goal: group, group }, 'cost-free');
    const costFree = guide.findPlay();
    if (!costFree || this.locksAfter(costFree, trap)) return costFree;
    const lenient = new LockSearch(engine, { trap, goal, group }, 'lenient', guide).findPlay();
    if (!lenient || this.locksAfter(lenient, trap)) return lenient;
    return new LockSearch(engine, { trap, goal, group }, 'real', guide).findPlay();
  }
}
