// One play serves every card that it reads, so most cards never need a search of their own.
import type { Engine } from './engine.js';
import { playGreedily } from './greedy.js';
import type { Node } from './node.js';
import { confirm } from './plays.js';

export class Witnesses {
  /** By atom: a real play, and after how many of its moves the atom is true. */
  private readonly found = new Map<Node, { play: Node[]; length: number }>();
  private readonly reads: Node[];

  constructor(private readonly engine: Engine) {
    this.reads = engine.net.ofKind('reading');
  }

  has(node: Node): boolean {
    return this.found.has(node);
  }

  playFor(node: Node): Node[] | undefined {
    const witness = this.found.get(node);
    return witness?.play.slice(0, witness.length);
  }

  /** Takes a real play from setup, and goes on from it to cards that no play has read yet. */
  add(start: readonly Node[]): void {
    const { net, position } = this.engine;
    position.goTo(start, 'real');
    const isNew = (card: Node) => !this.found.has(card);
    const reads = this.reads.filter((read) => isNew(read.reveals!));
    playGreedily(this.engine, 'real', reads, isNew);
    const play = [...position.moves];
    confirm(net, play, this.record(play));
    position.undoTo(0);
  }

  /** Returns the atoms that had no witness before. */
  private record(play: Node[]): Node[] {
    const { position } = this.engine;
    const fresh: Node[] = [];
    for (let length = play.length; length >= 0; length--) {
      const atoms = position.trail.slice(position.trailBefore(length - 1));
      position.undoTo(Math.max(0, length - 1));
      for (const atom of atoms) {
        if (this.found.has(atom)) continue;
        this.found.set(atom, { play, length });
        fresh.push(atom);
      }
    }
    return fresh;
  }
}
