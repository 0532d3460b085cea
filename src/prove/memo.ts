// Step 3 at each state: remember results by slice, not by state. Two states with the same slice pose
// the same problem, however they differ in cards that no longer matter.
import { type Node, UNMARKED } from './node.js';
import type { Position } from './position.js';
import type { Relaxation } from './relax.js';

/**
 * Three independent 32-bit sums of well-mixed words. One of them files an entry and all must match,
 * so that among a million states the chance of a false match is below one in 10^16.
 */
export class Fingerprint {
  a = 0;
  b = 0;
  c = 0;

  /** `word` names a thing, and `detail` is what is known about it. */
  add(word: number, detail: number): void {
    this.a = (this.a + mix(mix(word ^ 0x1b873593) + detail)) | 0;
    this.b = (this.b + mix(mix(word ^ 0x5bd1e995) + detail)) | 0;
    this.c = (this.c + mix(mix(word ^ 0x27d4eb2f) + detail)) | 0;
  }

  addMoment(position: Position): void {
    this.add(-1, position.hour);
    for (let i = position.head; i < position.queue.length; i++)
      this.add(-2 - i + position.head, position.queue[i]!.id);
  }

  /** `layer`, from 0 to 3, tells apart the slices of one state. */
  addSlice(nodes: readonly Node[], relaxation: Relaxation, layer: number): void {
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i]!;
      let detail = (node.wanted === UNMARKED ? 0 : 1) + (node.feared === UNMARKED ? 0 : 2);
      // A part that is missing from the slice is settled, and only a gate can have it either way.
      if (node.kind === 'gate')
        detail += 4 * relaxation.uncertainNeed(node, Math.max(node.wanted, node.feared));
      this.add(node.id * 4 + layer, detail);
    }
  }
}

function mix(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return x ^ (x >>> 15);
}

/** What players have left to pay with. More of each is never worse. */
export interface Means {
  actions: number;
  discs: number;
  /** 1 while this hour's visit is unused. */
  visits: number;
  /** What may still be paid towards par. */
  allowance: number;
}

interface Entry extends Means {
  b: number;
  c: number;
  isWin: boolean;
  next: Entry | undefined;
}

export class Memo {
  private readonly entries = new Map<number, Entry>();

  /** A loss holds for all who have no more, and a win for all who have no less. */
  recall(key: Fingerprint, means: Means): boolean | undefined {
    for (let entry = this.entries.get(key.a); entry; entry = entry.next) {
      if (entry.b !== key.b || entry.c !== key.c) continue;
      if (entry.isWin ? covers(means, entry) : covers(entry, means)) return entry.isWin;
    }
    return undefined;
  }

  remember(key: Fingerprint, { actions, discs, visits, allowance }: Means, isWin: boolean): void {
    const next = this.entries.get(key.a);
    this.entries.set(key.a, { actions, discs, visits, allowance, b: key.b, c: key.c, isWin, next });
  }
}

function covers(more: Means, less: Means): boolean {
  return (
    more.actions >= less.actions &&
    more.discs >= less.discs &&
    more.visits >= less.visits &&
    more.allowance >= less.allowance
  );
}
