// Literals that stand for the edges of a graph, which must have no cycle. See Gebser, Janhunen and
// Rintanen, "SAT Modulo Graphs: Acyclicity" (2014).
import { type Lit, not, type Trail } from './trail.js';

interface Edge {
  lit: Lit;
  from: number;
  to: number;
}

export class Edges {
  private readonly byLit: (Edge | undefined)[] = [];
  /** By node: its true edges, in the order of the trail. */
  private readonly leaving: Edge[][] = [];
  /** By node: the last walk that came to it, and by which edge. */
  private readonly walkOf: number[] = [];
  private readonly cameBy: Edge[] = [];
  private walks = 0;

  constructor(private readonly trail: Trail) {}

  addVariable(): void {
    this.byLit.push(undefined, undefined);
  }

  /** The literal is still open. */
  add(edge: Edge): void {
    while (this.leaving.length <= Math.max(edge.from, edge.to)) {
      this.leaving.push([]);
      this.walkOf.push(0);
      this.cameBy.push(edge);
    }
    this.byLit[edge.lit] = edge;
  }

  /** Draws the edge of a literal that has turned true. If it closes a cycle, gives the clause against that. */
  propagate(lit: Lit): Lit[] | undefined {
    const edge = this.byLit[lit];
    if (edge === undefined) return undefined;
    this.leaving[edge.from]!.push(edge);
    if (this.leaving[edge.to]!.length === 0 || !this.walkBack(edge)) return undefined;
    const clause = [not(lit)];
    for (let node = edge.from; node !== edge.to; node = this.cameBy[node]!.from) {
      clause.push(not(this.cameBy[node]!.lit));
    }
    return clause;
  }

  undo(lit: Lit): void {
    const edge = this.byLit[lit];
    if (edge !== undefined) this.leaving[edge.from]!.pop();
  }

  /** Breadth first, since a short cycle makes a strong clause. */
  private walkBack({ from, to }: Edge): boolean {
    const walk = ++this.walks;
    const queue = [to];
    this.walkOf[to] = walk;
    for (const node of queue) {
      for (const edge of this.leaving[node]!) {
        this.trail.ticks++;
        if (this.walkOf[edge.to] === walk) continue;
        this.walkOf[edge.to] = walk;
        this.cameBy[edge.to] = edge;
        if (edge.to === from) return true;
        queue.push(edge.to);
      }
    }
    return false;
  }
}
