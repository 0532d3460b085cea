// Measures difficulty by playing a case many times. Players are taken to draw every right conclusion,
// so a play scores the points that its evidence supports.

import type { Study } from '../../check/study.js';
import { Dice } from '../../labyrinth/design/dice.js';
import type { Case } from '../../model/bundle.js';
import { logicOf, proseOf } from '../../model/logic/index.js';
import { Prover, solutionGoal } from '../../prove/prover.js';
import { startGame, step } from '../../runtime/game.js';
import { supports } from '../../runtime/reveal.js';
import { type State, toTable } from '../../runtime/state.js';
import { playerView } from '../../runtime/view.js';
import type { Loss, PlayerFigures, PlayerName, Simulation } from '../results.js';
import { cardsInPlay, evidenceSubjects } from '../subjects.js';
import { LossFinder } from './losses.js';
import { PLAYERS, type Player } from './players.js';

export interface SimulateOptions {
  /** For each player. */
  plays?: number;
  /** A whole number below 2^32. */
  seed?: number;
  onProgress?: (done: number, total: number) => void;
}

const NAMES: PlayerName[] = ['random', 'leads'];

export function simulate({ kase, limit }: Study, options: SimulateOptions = {}): Simulation {
  const { plays = 1000, seed = 1, onProgress } = options;
  const prover = new Prover(kase, limit);
  const goal = solutionGoal(kase);
  const solvable = goal.length > 0 ? prover.isReachable(goal) : null;
  const finder = solvable === true ? new LossFinder(prover) : undefined;
  const players = NAMES.map((name, index) => {
    const dice = new Dice(seed);
    const tally = new Tally(kase);
    for (let done = 0; done < plays; done++) {
      onProgress?.(index * plays + done, NAMES.length * plays);
      const end = playOut(kase, PLAYERS[name](dice));
      const isSolved = tally.addPlay(end);
      if (!isSolved && solvable) tally.addLoss(end.moves, finder?.find(end.moves) ?? 'undecided');
    }
    return tally.figures(name, plays);
  });
  const totalPoints = kase.questions.reduce((sum, { points }) => sum + points, 0);
  return { case: kase.id, plays, seed, solvable, totalPoints, players };
}

/** The state at the end of the investigation. */
export function playOut(kase: Case, player: Player): State {
  let state = startGame(kase);
  while (!state.over) {
    const move = player(playerView(kase, state));
    const next = step(kase, state, move);
    if (!next.ok) throw new Error(`A simulated player made the illegal move "${move}".`);
    state = next.state;
  }
  return state;
}

function countUp<K>(counts: Map<K, number>, key: K): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

class Tally {
  private solved = 0;
  private undecided = 0;
  private readonly scores = new Map<number, number>();
  private readonly evidence = new Map<number, number>();
  private readonly reads = new Map<string, number>();
  private readonly losses = new Map<string, Loss>();

  constructor(private readonly kase: Case) {}

  /** Gives whether it solved the case. */
  addPlay(end: State): boolean {
    const table = toTable(end);
    const met = logicOf(this.kase).evidence.map(({ condition }) => supports(table, condition));
    const score = this.kase.questions.reduce((sum, { points }, index) => sum + (met[index] ? points : 0), 0);
    countUp(this.scores, score);
    for (const [index, isMet] of met.entries()) if (isMet) countUp(this.evidence, index);
    for (const id of end.read) countUp(this.reads, id);
    const isSolved = met.length > 0 && met.every(Boolean);
    if (isSolved) this.solved++;
    return isSolved;
  }

  addLoss(play: string[], at: ReturnType<LossFinder['find']>): void {
    if (at === 'undecided') {
      this.undecided++;
      return;
    }
    const move = play[at.index] ?? '';
    const waits = play.slice(0, at.index).filter((one) => one === 'wait').length;
    const hour = move === 'wait' ? (this.kase.hours[waits] ?? null) : null;
    const loss = this.losses.get(`${move} ${hour}`) ?? { move, hour, plays: 0, softLocks: 0 };
    loss.plays++;
    if (at.isSoftLock) loss.softLocks++;
    this.losses.set(`${move} ${hour}`, loss);
  }

  figures(player: PlayerName, total: number): PlayerFigures {
    const scores = [...this.scores].map(([points, plays]) => ({ points, plays }));
    const cards = cardsInPlay(this.kase).filter(({ kind }) => kind !== 'person');
    return {
      player,
      solved: this.solved,
      meanScore: scores.reduce((sum, { points, plays }) => sum + points * plays, 0) / total,
      scores: scores.sort((a, b) => a.points - b.points),
      evidence: evidenceSubjects(this.kase).map(({ key }, i) => ({ key, plays: this.evidence.get(i) ?? 0 })),
      cards: cards.map(({ id, number }) => ({
        id,
        number,
        title: proseOf(this.kase, id).title,
        plays: this.reads.get(id) ?? 0,
      })),
      losses: [...this.losses.values()].sort((a, b) => b.plays - a.plays),
      lossesUndecided: this.undecided,
    };
  }
}
