// Adds up finished plays, simulated or real. Players are taken to draw every right conclusion, so a play
// scores the points that its evidence supports.
import type { Provers } from '../../check/provers.js';
import type { Case } from '../../model/bundle.js';
import { logicOf, proseOf } from '../../model/logic/index.js';
import type { Prover } from '../../prove/prover.js';
import { penaltyOf } from '../../runtime/questions.js';
import { supports } from '../../runtime/reveal.js';
import { type State, toTable } from '../../runtime/state.js';
import type { Figures, Loss } from '../results.js';
import { investigationIn } from '../route.js';
import { cardsInPlay, evidenceSubjects } from '../subjects.js';
import { LossFinder } from './losses.js';

/** For each question, and then the accusation: whether a game has its evidence. */
export function evidenceIn(kase: Case, state: State): boolean[] {
  const table = toTable(state);
  return logicOf(kase).evidence.map(({ condition }) => supports(table, condition));
}

/** Where one play lost the solution. `before` means that the facts carried into it already had. */
export type Lost =
  { index: number; move: string; hour: string | null; isSoftLock: boolean } | 'before' | 'undecided';

/** Keeps what it learns from one play for the next. */
export class LossJudge {
  private readonly finders = new Map<Prover, LossFinder>();
  readonly solvable: boolean | 'undecided' | null;

  constructor(private readonly provers: Provers) {
    this.solvable = provers.solution.length > 0 ? provers.isReachable(provers.solution) : null;
  }

  /** Undefined if the game has all the evidence or can still get it, or if no play ever could. */
  lossIn(state: State): Lost | undefined {
    const { kase, solution } = this.provers;
    if (!this.solvable || evidenceIn(kase, state).every(Boolean)) return undefined;
    const prover = this.provers.proverFor(state.carried ?? []);
    const solvable = prover.isReachable(solution);
    if (solvable !== true) return solvable || 'before';
    const play = investigationIn(state.moves);
    const isOpen = !state.over && prover.isReachableAfter(solution, play);
    if (isOpen) return isOpen === true ? undefined : isOpen;
    const finder = this.finders.get(prover) ?? new LossFinder(prover);
    this.finders.set(prover, finder);
    const at = finder.find(play, state.over);
    if (at === 'undecided') return at;
    const move = play[at.index] ?? '';
    const waits = play.slice(0, at.index).filter((one) => one === 'wait').length;
    return { ...at, move, hour: move === 'wait' ? (kase.hours[waits] ?? null) : null };
  }
}

function countUp<K>(counts: Map<K, number>, key: K): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

export class Tally {
  private plays = 0;
  private solved = 0;
  private readonly unplaced = new Map<'before' | 'undecided', number>();
  private readonly scores = new Map<number, number>();
  private readonly evidence = new Map<number, number>();
  private readonly reads = new Map<string, number>();
  private readonly losses = new Map<string, Loss>();

  constructor(private readonly kase: Case) {}

  add(end: State, lost: Lost | undefined): void {
    const met = evidenceIn(this.kase, end);
    const earned = this.kase.questions.reduce((sum, { points }, index) => sum + (met[index] ? points : 0), 0);
    countUp(this.scores, Math.max(0, earned - penaltyOf(this.kase, end)));
    for (const [index, isMet] of met.entries()) if (isMet) countUp(this.evidence, index);
    for (const id of end.read) countUp(this.reads, id);
    this.plays++;
    if (met.length > 0 && met.every(Boolean)) this.solved++;
    if (typeof lost === 'string') countUp(this.unplaced, lost);
    else if (lost) this.addLoss(lost);
  }

  private addLoss({ move, hour, isSoftLock }: Exclude<Lost, string>): void {
    const loss = this.losses.get(`${move} ${hour}`) ?? { move, hour, plays: 0, softLocks: 0 };
    loss.plays++;
    if (isSoftLock) loss.softLocks++;
    this.losses.set(`${move} ${hour}`, loss);
  }

  figures(): Figures {
    const { kase } = this;
    const scores = [...this.scores].map(([points, plays]) => ({ points, plays }));
    const cards = cardsInPlay(kase).filter(({ kind }) => kind !== 'person');
    const lostBefore = this.unplaced.get('before');
    return {
      solved: this.solved,
      meanScore: scores.reduce((sum, { points, plays }) => sum + points * plays, 0) / (this.plays || 1),
      scores: scores.sort((a, b) => a.points - b.points),
      evidence: evidenceSubjects(kase).map(({ key }, index) => ({
        key,
        plays: this.evidence.get(index) ?? 0,
      })),
      cards: cards.map(({ id, number }) => {
        return { id, number, title: proseOf(kase, id).title, plays: this.reads.get(id) ?? 0 };
      }),
      losses: [...this.losses.values()].sort((a, b) => b.plays - a.plays),
      lossesUndecided: this.unplaced.get('undecided') ?? 0,
      ...(lostBefore && { lostBefore }),
    };
  }
}
