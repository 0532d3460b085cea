// Step 1 at each state: the earliest hour of each node if nothing cost anything and nothing more
// were lost. No play is quicker, so a node without an hour cannot come true.
import { holds, isGone, NEVER, type Node } from '../graph/node.js';
import type { Position } from '../graph/position.js';

export class Relaxation {
  /** The nodes in scope that are not yet true, and not plainly lost. */
  live: Node[] = [];
  private stamp = 0;
  private readonly byHour: Node[][];

  constructor(private readonly position: Position) {
    this.byHour = Array.from({ length: position.net.lastHour + 1 }, () => []);
  }

  /** Nodes outside the scope keep the value that they have: no move is made for them. */
  run(scope: readonly Node[]): void {
    const stamp = ++this.stamp;
    const { hour } = this.position;
    const live: Node[] = [];
    for (let i = 0; i < scope.length; i++) {
      const node = scope[i]!;
      if (node.relaxed === stamp || !isLive(node, hour)) continue;
      node.relaxed = stamp;
      node.earliest = NEVER;
      live.push(node);
    }
    for (let i = 0; i < live.length; i++) {
      const node = live[i]!;
      node.countdown = node.lacking = this.countLacking(node);
      if (node.lacking <= 0) this.schedule(node, hour);
    }
    for (let now = hour; now < this.byHour.length; now++) this.spread(now);
    this.live = live;
  }

  isLive(node: Node): boolean {
    return node.relaxed === this.stamp;
  }

  /** Whether it is not yet settled, and may be true by that hour. */
  canHappen(node: Node, byHour: number): boolean {
    return node.relaxed === this.stamp && node.earliest <= byHour;
  }

  /** Whether a condition holds, and cannot stop holding up to that hour. */
  isCertain(node: Node, untilHour: number): boolean {
    if (node.kind === 'not') return holds(node) && !this.canHappen(node.causes[0]!, untilHour);
    return node.kind === 'gate' ? this.uncertainNeed(node, untilHour) <= 0 : holds(node);
  }

  /** How many of the parts that a gate needs are not certain. */
  private uncertainNeed(gate: Node, untilHour: number): number {
    let need = gate.need;
    for (let i = 0; i < gate.causes.length; i++) if (this.isCertain(gate.causes[i]!, untilHour)) need--;
    return need;
  }

  private countLacking(node: Node): number {
    switch (node.kind) {
      case 'gate':
      case 'side':
      case 'reading':
      case 'choosing':
      case 'news':
        return node.need - this.countSettled(node.causes);
      default:
        return node.need;
    }
  }

  private countSettled(causes: Node[]): number {
    let count = 0;
    for (let i = 0; i < causes.length; i++) {
      if (causes[i]!.relaxed !== this.stamp && holds(causes[i]!)) count++;
    }
    return count;
  }

  private schedule(node: Node, hour: number): void {
    const earliest = Math.max(hour, node.firstHour);
    if (earliest > node.lastHour) return;
    node.earliest = earliest;
    this.byHour[earliest]!.push(node);
  }

  private spread(hour: number): void {
    const pending = this.byHour[hour]!;
    while (pending.length > 0) {
      const { uses } = pending.pop()!;
      for (let i = 0; i < uses.length; i++) {
        const use = uses[i]!;
        if (use.relaxed === this.stamp && --use.countdown === 0) this.schedule(use, hour);
      }
    }
  }
}

function isLive(node: Node, hour: number): boolean {
  if (node.on || node.banned || node.lastHour < hour) return false;
  switch (node.kind) {
    case 'read':
      return !isGone(node);
    case 'reading':
    case 'choosing':
      return !isGone(node.reveals!);
    case 'news':
      return hour < node.firstHour && !isGone(node.reveals!);
    case 'side':
    case 'not':
      return !node.causes[0]!.on;
    case 'stand-in':
      return isLive(node.uses[0]!.causes[0]!, hour);
    default:
      return node.kind !== 'wait';
  }
}
