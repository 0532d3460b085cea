// What players are sure to have, or to be able to get without harm, after a trap, whatever they did
// before it. A trap cannot lose a goal by way of these.
import type { Net } from '../graph/net.js';
import { NEVER, type Node } from '../graph/node.js';

/** A longer chain is taken as not assured, which is always safe. */
const LONGEST_CHAIN = 40;

export class Assured {
  private readonly hours = new Map<Node, number>();

  /** `given` are true once the trap is sprung, and `feared` may harm the goal. */
  constructor(
    private readonly net: Net,
    private readonly trap: Node,
    private readonly given: (node: Node) => boolean,
    private readonly feared: ReadonlySet<Node>,
  ) {}

  has(node: Node): boolean {
    return this.hourOf(node, 0) < NEVER;
  }

  private hourOf(node: Node, depth: number): number {
    let hour = this.hours.get(node);
    if (hour !== undefined) return hour;
    // Until it is known, a node is not assured, which cuts cycles.
    this.hours.set(node, NEVER);
    hour = depth > LONGEST_CHAIN ? NEVER : this.workOut(node, depth + 1);
    this.hours.set(node, hour);
    return hour;
  }

  private workOut(node: Node, depth: number): number {
    const { kind, causes } = node;
    if (kind === 'choosing' || kind === 'queued' || node.canLapse) return NEVER;
    if (kind !== 'reading' && this.given(node)) return 0;
    // Where the investigation can be cut short, nothing that is still to come is sure.
    if (this.net.ends) return NEVER;
    if (kind === 'hour') return node.firstHour <= node.lastHour ? node.firstHour : NEVER;
    if (kind === 'side' || kind === 'discarded' || node.discarded !== null) return NEVER;
    const hours = causes.map((cause) => this.hourOf(cause, depth)).sort((a, b) => a - b);
    const ready = node.need <= 0 ? 0 : (hours[node.need - 1] ?? NEVER);
    if (kind !== 'reading' && kind !== 'news') return ready;

    // The trap may come as late as its last hour, and players may have done nothing until then.
    const from = Math.max(ready, this.trap.lastHour);
    if (kind === 'news') return causes.length === 0 || from < node.firstHour ? node.firstHour : NEVER;
    return from > node.lastHour || this.feared.has(node.reveals!) ? NEVER : Math.max(from, node.firstHour);
  }
}
