// The soft-locks of one goal, move by move, from both engines.
import type { Node } from '../graph/node.js';
import { playWritten, tryMove, withoutSpareMoves, writeMove } from '../plays.js';
import type { Question } from '../question.js';
import type { Turns } from '../turns.js';
import { LockFinder } from './soft-locks.js';
import { variationsOf } from './variations.js';

/** For a caller that asks about many goals: by trap, the plays in which it has locked one of them. */
export type LockPlays = Map<Node, Node[][]>;

const PLAYS_KEPT = 3;
/** For each move: so many guesses are tested, each with so many states. */
const GUESSES = { most: 2, states: 300 };

export class GoalLocks {
  /** Each move that may soft-lock the goal, with its traps: a card can be an option of several choices. */
  readonly suspects = new Map<string, Node[]>();
  private readonly turns: Turns;
  private readonly finder: LockFinder;
  /** The traps that are known to be no soft-lock. */
  private readonly cleared = new Set<Node>();

  constructor(
    private readonly question: Question,
    private readonly sharedTurns: Turns,
  ) {
    this.turns = question.newTurns();
    const { space, engines } = question.setting;
    this.finder = new LockFinder(space, question.search);
    const traps = engines.includes('search')
      ? [...this.finder.suspects].sort((a, b) => a.id - b.id)
      : [...space.net.ofKind('choosing'), ...space.net.ofKind('reading')];
    for (const trap of traps) {
      const move = writeMove(trap);
      this.suspects.set(move, [...(this.suspects.get(move) ?? []), trap]);
    }
  }

  /** A real play that ends with the move, which soft-locks the goal there. `witness` meets the goal. */
  find(move: string, asked: readonly string[], witness: Node[], shared?: LockPlays): Node[] | null {
    if (this.openTraps(move).length === 0) return null;
    const turns = shared ? this.sharedTurns : this.turns;
    const work = {
      search: () => this.bySearch(move, witness, shared),
      solver: () => this.bySolver(move, asked),
    };
    const play = this.question.byTurns(work, turns);
    if (!play) for (const trap of this.openTraps(move)) this.cleared.add(trap);
    return play;
  }

  /** A play as `find` gives it, made from those of other moves. If there is none, the move may still lock. */
  guess(move: string, locks: readonly Node[][]): Node[] | undefined {
    const { space } = this.question.setting;
    const [trap] = this.openTraps(move);
    if (!trap || !space.uses('known-plays')) return undefined;
    let left = GUESSES.most;
    for (const play of variationsOf(space.position, locks, trap)) {
      if (space.budget.within(GUESSES.states, () => this.isLock(play)) === true) return play;
      if (--left === 0) break;
    }
    return undefined;
  }

  /** Whether the last move of a real play soft-locks the goal. */
  isLock(play: readonly Node[]): boolean {
    const { position } = this.question.setting.space;
    const moves = play.map(writeMove);
    if (this.openTraps(moves.at(-1)!).length === 0 || !position.goTo(play, 'real') || position.over)
      return false;
    if (this.question.after(moves).canWinCostFree()) return false;
    return this.question.after(moves.slice(0, -1)).canWin();
  }

  /** A lock without the moves that it can do without. A move stays if half of the states run out on it. */
  shorten(lock: Node[], states: number): Node[] {
    const { budget, position } = this.question.setting.space;
    const trap = writeMove(lock.at(-1)!);
    position.goTo(lock, 'real');
    let { hour } = position;
    const stopAt = budget.spent + states;
    const mustStay = (move: Node) =>
      move === lock.at(-1) ||
      budget.spent >= stopAt ||
      (move.kind === 'reading' && move.lastHour < hour && this.finder.needs.due.has(move));
    return withoutSpareMoves(
      lock,
      (moves) => {
        position.undoTo(0);
        for (const move of moves) {
          if (!tryMove(position, move) || writeMove(move) !== trap) continue;
          const play = [...position.moves];
          const hourOfTrap = position.hour;
          if (budget.within(states / 2, () => this.isLock(play)) !== true) return null;
          hour = hourOfTrap;
          return play;
        }
        return null;
      },
      mustStay,
    );
  }

  private openTraps(move: string): Node[] {
    return (this.suspects.get(move) ?? []).filter((trap) => !this.cleared.has(trap));
  }

  private bySearch(move: string, witness: Node[], shared?: LockPlays): Node[] | null {
    const usesPlays = this.question.setting.space.uses('known-plays');
    for (const trap of this.openTraps(move)) {
      const hints = shared?.get(trap) ?? [];
      const before = usesPlays ? this.finder.find(trap, witness, hints) : this.finder.find(trap, [], []);
      if (before && !hints.includes(before)) shared?.set(trap, [before, ...hints].slice(0, PLAYS_KEPT));
      if (before) return [...before, trap];
      this.cleared.add(trap);
    }
    return null;
  }

  private bySolver(move: string, asked: readonly string[]): Node[] | null {
    const { position } = this.question.setting.space;
    const open = asked.filter((other) => this.openTraps(other).length > 0);
    const moves = this.question.solver.findLock(move, open);
    if (!moves) return null;
    position.undoTo(0);
    if (playWritten(position, moves)) return [...position.moves];
    throw new Error(`The two engines disagree about this play: ${moves.join(', ')}.`);
  }
}
