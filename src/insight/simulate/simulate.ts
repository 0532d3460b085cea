// Measures difficulty by playing a case many times.
import { Provers } from '../../check/provers.js';
import type { Study } from '../../check/study.js';
import { Dice } from '../../labyrinth/design/dice.js';
import type { Case } from '../../model/bundle.js';
import { indexOf } from '../../model/cards.js';
import { logicOf } from '../../model/logic/index.js';
import { type VisibleSide, visibleSide } from '../../runtime/faces.js';
import { legalMoves, startGame, step } from '../../runtime/game.js';
import { supports } from '../../runtime/reveal.js';
import { type State, toTable } from '../../runtime/state.js';
import { playerView } from '../../runtime/view.js';
import type { PlayerName, Simulation } from '../results.js';
import { DEFAULT_PLAYS } from './percent.js';
import { PLAYERS, type Player } from './players.js';
import { LossJudge, Tally } from './tally.js';

export interface SimulateOptions {
  /** For each player. */
  plays?: number;
  /** A whole number below 2^32. */
  seed?: number;
  onProgress?: (done: number, total: number) => void;
}

const NAMES: PlayerName[] = ['random', 'leads'];

export function simulate(study: Study, options: SimulateOptions = {}): Simulation {
  const { plays = DEFAULT_PLAYS, seed = 1, onProgress } = options;
  const { kase } = study;
  const provers = Provers.of(study);
  const judge = new LossJudge(provers);
  const players = NAMES.map((player, index) => {
    const dice = new Dice(seed);
    const tally = new Tally(kase);
    for (let done = 0; done < plays; done++) {
      onProgress?.(index * plays + done, NAMES.length * plays);
      const end = playOut(kase, PLAYERS[player](dice), dice.pick(provers.inheritances.sets));
      tally.add(end, judge.lossIn(end));
    }
    return { player, ...tally.figures() };
  });
  const totalPoints = kase.questions.reduce((sum, { points }) => sum + points, 0);
  return { case: kase.id, plays, seed, solvable: judge.solvable, totalPoints, players };
}

/** The state at the end of the investigation. */
export function playOut(kase: Case, player: Player, carried?: string[]): State {
  let state = startGame(kase, carried);
  while (!state.over) {
    const move = player(playerView(kase, state), lookUpsKnown(kase, state));
    const next = step(kase, state, move);
    if (!next.ok) throw new Error(`A simulated player made the illegal move "${move}".`);
    state = next.state;
  }
  return state;
}

/** The look-ups that can be read now, and whose evidence players have: they solve every puzzle, and never guess. */
function lookUpsKnown(kase: Case, state: State): VisibleSide[] {
  const lookUps = logicOf(kase).cards.filter(({ lookUp }) => lookUp);
  if (lookUps.length === 0) return [];
  const [table, legal] = [toTable(state), new Set(legalMoves(kase, state))];
  return lookUps
    .filter(
      ({ id, lookUp }) => legal.has(`read ${id}`) && (!lookUp?.evidence || supports(table, lookUp.evidence)),
    )
    .map(({ id }) => visibleSide(kase, indexOf(kase).card(id)));
}
