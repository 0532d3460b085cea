// Step 3 at each state: a transposition table, by slice and not by state. Two states with the same slice pose
// the same problem, however they differ in cards that no longer matter.
import type { Position } from '../graph/position.js';
import { UNMARKED } from './marks.js';
import type { Slice } from './slice.js';

/** Scrambles a 32-bit word, so that each bit of it bears on every bit of the result. */
function mix(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return x ^ (x >>> 15);
}

/** What stands for each node in a fingerprint: three words for each id. */
let salts = new Int32Array(0);

function saltsFor(nodes: number): Int32Array {
  if (salts.length < 3 * nodes) salts = new Int32Array(6 * nodes).map((_, index) => mix(mix(index + 1)));
  return salts;
}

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
      const { id } = position.queue[i]!;
      this.add(id, id, id);
    }
  }

  /** The order of the nodes does not count, but the order of several slices does. */
  addSlice(slice: Slice, position: Position): void {
    const { nodes, wanted, feared } = slice;
    const salt = saltsFor(wanted.length);
    let a = 0;
    let b = 0;
    let c = 0;
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i]!;
      let detail = 1 + (wanted[node.id] === UNMARKED ? 0 : 1) + (feared[node.id] === UNMARKED ? 0 : 2);
      // A part that is missing from the slice is settled, and only a gate can have it either way.
      if (node.kind === 'gate') detail += 4 * slice.countSettledTrue(node);
      else if (node.isCondition && node.counter !== null) detail += 4 * position.countOf(node.counter);
      a = (a + Math.imul(salt[3 * node.id]!, detail)) | 0;
      b = (b + Math.imul(salt[3 * node.id + 1]!, detail)) | 0;
      c = (c + Math.imul(salt[3 * node.id + 2]!, detail)) | 0;
    }
    this.add(a, b, c);
  }

  /** For a goal to which more actions can be worse. */
  addActions({ actions }: Position): void {
    this.add(actions, actions, actions);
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
