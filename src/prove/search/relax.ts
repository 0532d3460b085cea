// Step 1 at each state, the delete relaxation: the earliest hour of each node if nothing cost anything
// and nothing more were lost. No play is quicker, so a node without an hour cannot come true.
import { NEVER, type Node } from '../graph/node.js';
import type { Position } from '../graph/position.js';
import { Swings } from './swings.js';

export class Relaxation {
  /** The nodes in scope that are not yet true, and not plainly lost. */
  live: Node[] = [];
  /** By node. */
  readonly isLive: boolean[];
  /** By node: NEVER unless it is live and can come true. */
  readonly earliest: number[];
  /** By live node: how many causes it lacks in the position. */
  readonly lacking: number[];
  private readonly countdown: number[];
  private readonly byHour: Node[][];
  readonly swings: Swings;
  /** What the last run was for. Many questions in a row begin with the whole graph at setup. */
  private last = { scope: [] as readonly Node[], length: 0, version: -1 };

  constructor(private readonly position: Position) {
    const { net } = position;
    this.isLive = net.column(false);
    this.earliest = net.column(NEVER);
    this.swings = new Swings(position, this.earliest);
    this.lacking = net.column(0);
    this.countdown = net.column(0);
    this.byHour = Array.from({ length: net.lastHour + 1 }, () => []);
  }

  /** Nodes outside the scope keep the value that they have: no move is made for them. */
  run(scope: readonly Node[]): void {
    const { last, position } = this;
    if (scope === last.scope && scope.length === last.length && position.version === last.version) return;
    this.last = { scope, length: scope.length, version: position.version };
    const { countdown, isLive, lacking } = this;
    const live = this.findLive(scope);
    for (let i = 0; i < live.length; i++) {
      const node = live[i]!;
      let count = node.need;
      if (node.testsCauses) {
        const { causes } = node;
        for (let j = 0; j < causes.length; j++)
          if (!isLive[causes[j]!.id] && position.holds(causes[j]!)) count--;
      } else if (node.isCondition && position.holds(node)) {
        count = 0;
      }
      countdown[node.id] = lacking[node.id] = count;
      if (count <= 0) this.schedule(node, position.hour);
    }
    this.spread();
    if (position.net.hasTokens) this.ruleOutComparisons();
  }

  /** Whether it is not yet settled, and may be true by that hour. */
  canHappen(node: Node, byHour: number): boolean {
    return this.earliest[node.id]! <= byHour;
  }

  /** Whether a condition holds, and cannot stop holding up to that hour. */
  isCertain(node: Node, untilHour: number): boolean {
    const { causes, kind } = node;
    if (kind === 'not') return !this.position.on[causes[0]!.id] && !this.canHappen(causes[0]!, untilHour);
    if (node.counter !== null) return this.swings.isCertain(node, untilHour);
    if (kind !== 'gate') return this.position.holds(node);
    let spare = causes.length - node.need;
    for (let i = 0; i < causes.length && spare >= 0; i++) if (!this.isCertain(causes[i]!, untilHour)) spare--;
    return spare >= 0;
  }

  private findLive(scope: readonly Node[]): Node[] {
    const { earliest, isLive, live: before } = this;
    for (let i = 0; i < before.length; i++) {
      isLive[before[i]!.id] = false;
      earliest[before[i]!.id] = NEVER;
    }
    const live: Node[] = [];
    for (let i = 0; i < scope.length; i++) {
      const node = scope[i]!;
      if (isLive[node.id] || !isUnsettled(node, this.position)) continue;
      isLive[node.id] = true;
      live.push(node);
    }
    this.live = live;
    return live;
  }

  /** One gain has been enough for any comparison so far. Those that all gains cannot meet are ruled out. */
  private ruleOutComparisons(): void {
    const { countdown, earliest, lacking, live } = this;
    const open = live.filter((node) => node.counter !== null && node.isCondition && lacking[node.id]! > 0);
    for (;;) {
      this.swings.forget();
      const hopeless = open.filter((node) => earliest[node.id] !== NEVER && this.swings.isOutOfRange(node));
      if (hopeless.length === 0) return;
      for (const { id } of hopeless) lacking[id] = NEVER;
      for (const node of live) {
        earliest[node.id] = NEVER;
        countdown[node.id] = lacking[node.id]!;
        if (lacking[node.id]! <= 0) this.schedule(node, this.position.hour);
      }
      this.spread();
    }
  }

  private schedule(node: Node, hour: number): void {
    const earliest = Math.max(hour, node.firstHour);
    if (earliest > node.lastHour) return;
    this.earliest[node.id] = earliest;
    this.byHour[earliest]!.push(node);
  }

  private spread(): void {
    const { byHour, countdown, isLive } = this;
    for (let { hour } = this.position; hour < byHour.length; hour++) {
      const pending = byHour[hour]!;
      while (pending.length > 0) {
        const { uses } = pending.pop()!;
        for (let i = 0; i < uses.length; i++) {
          const use = uses[i]!;
          if (isLive[use.id] && --countdown[use.id]! === 0) this.schedule(use, hour);
        }
      }
    }
  }
}

function isUnsettled(node: Node, position: Position): boolean {
  const { on, hour } = position;
  if (on[node.id] || position.banned[node.id] || node.lastHour < hour) return false;
  switch (node.kind) {
    case 'read':
      return !position.isGone(node);
    case 'reading':
    case 'choosing':
      return !position.isGone(node.reveals!);
    case 'news':
      return hour < node.firstHour && !position.isGone(node.reveals!);
    case 'side':
    case 'not':
      return !on[node.causes[0]!.id];
    case 'stand-in':
      return isUnsettled(node.uses[0]!.causes[0]!, position);
    default:
      return true;
  }
}
