// One goal under some terms, put to both engines. Every method may run out of states and throw.
import type { GoalPart, LowerBound, Terms } from './engine.js';
import { costOf, type Node } from './graph/node.js';
import { goAfter, type Origin, playWritten, writeMove } from './plays.js';
import { GoalSearch } from './search/goal-search.js';
import type { SearchSpace } from './search/space.js';
import { SolverInquiry } from './solver/inquiry.js';
import { type EngineName, Turns } from './turns.js';

/** What all questions about one case share. */
export interface Setting extends Origin {
  space: SearchSpace;
  engines: readonly EngineName[];
}

export class Question {
  /** The cheapest play so far, once `findCheapest` has been called. */
  best?: Node[];
  private knownSolver?: SolverInquiry;

  constructor(
    readonly setting: Setting,
    readonly nodes: readonly Node[],
    private readonly terms: Terms = {},
    readonly search = new GoalSearch(setting.space, { ...terms, nodes }),
  ) {}

  get solver(): SolverInquiry {
    const { kase, carried, space } = this.setting;
    const options = { budget: space.budget, carried };
    this.knownSolver ??= new SolverInquiry(kase, this.nodes.flatMap(partsOf), this.terms, options);
    return this.knownSolver;
  }

  /** The same goal after some moves. The search's dead ends are the same there, so it is shared. */
  after(moves: readonly string[]): Question {
    return new Question(this.setting, this.nodes, { ...this.terms, after: moves }, this.search);
  }

  /** Real moves that follow `after` and meet the goal, or null if there are none. */
  findPlay(turns?: Turns): Node[] | null {
    if (!this.goToStart()) return this.search.tryOut([]);
    return this.byTurns(
      {
        search: () => this.search.findPlay(),
        solver: () => this.readPlay(this.solver.findPlay()),
      },
      turns,
    );
  }

  canWin(): boolean {
    if (!this.goToStart()) return this.search.isMet();
    return this.byTurns({
      search: () => this.search.canWin(),
      solver: () => this.readPlay(this.solver.findPlay()) !== null,
    });
  }

  canWinCostFree(): boolean {
    if (!this.goToStart()) return this.search.isMet();
    return this.byTurns({
      search: () => this.search.canWinCostFree(),
      solver: () => this.solver.canWinCostFree(),
    });
  }

  /** Leaves a play that pays par in `best`. `known` meets the goal. */
  findCheapest(known: Node[]): void {
    this.best ??= known;
    if (costOf(this.best) === 0) return;
    this.byTurns({
      search: () => {
        for (const play of this.search.improve(this.best!)) this.best = play;
      },
      solver: () => {
        this.best = this.readPlay(this.solver.cheapest(this.best!.map(writeMove)))!;
      },
    });
  }

  lowerBound(): LowerBound | undefined {
    return this.solver.lowerBound();
  }

  /** A play to the goal, without the moves that it can do without. */
  shorten(play: Node[]): Node[] {
    return play.length > 0 && this.goToStart() ? this.search.shorten(play) : play;
  }

  /** Each turn begins with the position after the terms' moves. */
  byTurns<T>({ search, solver }: Record<EngineName, () => T>, turns = this.newTurns()): T {
    const fromStart = (work: () => T) => () => {
      this.goToStart();
      return work();
    };
    return turns.take({ search: fromStart(search), solver: fromStart(solver) }, !this.knownSolver);
  }

  newTurns(): Turns {
    return new Turns(this.setting.space, this.setting.engines);
  }

  /** False if the investigation has ended there. */
  private goToStart(): boolean {
    return goAfter(this.setting.space.position, this.terms.after ?? []);
  }

  private readPlay(moves: string[] | null): Node[] | null {
    if (!moves) return null;
    const { position } = this.setting.space;
    const start = position.moves.length;
    playWritten(position, moves);
    const played = position.moves.slice(start);
    position.undoTo(start);
    const play = this.search.tryOut(played);
    if (!play) throw new Error(`The two engines disagree about this play: ${moves.join(', ')}.`);
    return play;
  }
}

function partsOf({ kind, key, about }: Node): GoalPart[] {
  const { card, fact, branch, condition, state, target } = about;
  if (kind === 'start') return [];
  if (state) return [{ state }];
  if (condition) return [{ evidence: condition }];
  if (fact) return [{ fact }];
  if (branch) return [{ side: { card: card?.id ?? null, ...branch } }];
  if (kind === 'read' && card) return [{ read: card.id }];
  if (kind === 'discarded' && card) return [{ discarded: card.id }];
  if (target && 'card' in target) return [{ dealt: target.card }];
  throw new Error(`The node "${key}" cannot be a goal.`);
}
