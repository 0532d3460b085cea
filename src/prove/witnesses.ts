// One play serves every card that it reads, so most cards never need a search of their own.
import type { Engine } from './engine.js';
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
    do this.readWhatIsNew();
    while (this.tryMove(net.wait));
    const play = [...position.moves];
    confirm(net, play, this.record(play));
    position.undoTo(0);
  }

  private readWhatIsNew(): void {
    const { position } = this.engine;
    const unread = this.reads.filter((read) => !this.found.has(read.reveals!));
    for (let played = -1; played < position.moves.length; ) {
      played = position.moves.length;
      this.answerChoices();
      for (const read of unread) if (this.tryMove(read)) this.answerChoices();
    }
  }

  private answerChoices(): void {
    const { position } = this.engine;
    for (let choice = position.choice; choice && !position.over; choice = position.choice) {
      const legal = choice.uses.filter((option) => position.isLegal(option, 'real'));
      position.play(legal.find((option) => !this.found.has(option.reveals!)) ?? legal[0]!, 'real');
    }
  }

  private tryMove(move: Node): boolean {
    const { position } = this.engine;
    if (!position.isLegal(move, 'real')) return false;
    position.play(move, 'real');
    return true;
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
