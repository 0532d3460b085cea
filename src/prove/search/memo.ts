// Step 3 at each state: remember results by slice, not by state. Two states with the same slice pose
// the same problem, however they differ in cards that no longer matter.
import { mix } from '../graph/mix.js';
import { UNMARKED } from '../graph/node.js';
import type { Position } from '../graph/position.js';
import type { Slice } from './slice.js';

/**
 * Three independent 32-bit hashes. One of them files an entry and all must match, so that among a
 * million states the chance of a false match is below one in 10^14.
 */
export class Fingerprint {
  a = 1;
  b = 2;
  c = 3;

  addMoment(position: Position): void {
    this.add(position.hour, position.hour, position.hour);
    for (let i = position.head; i < position.queue.length; i++) {
      const { saltA, saltB, saltC } = position.queue[i]!;
      this.add(saltA, saltB, saltC);
    }
  }

  /** The order of the nodes does not count, but the order of several slices does. */
  addSlice(slice: Slice): void {
    const { nodes } = slice;
    let a = 0;
    let b = 0;
    let c = 0;
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i]!;
      let detail = 1 + (node.wanted === UNMARKED ? 0 : 1) + (node.feared === UNMARKED ? 0 : 2);
      // A part that is missing from the slice is settled, and only a gate can have it either way.
      if (node.kind === 'gate') detail += 4 * slice.countSettledTrue(node);
      a = (a + Math.imul(node.saltA, detail)) | 0;
      b = (b + Math.imul(node.saltB, detail)) | 0;
      c = (c + Math.imul(node.saltC, detail)) | 0;
    }
    this.add(a, b, c);
  }

  private add(a: number, b: number, c: number): void {
    this.a = mix(mix(this.a) + a);
    this.b = mix(mix(this.b) + b);
    this.c = mix(mix(this.c) + c);
  }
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
