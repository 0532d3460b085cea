// Plays with the state after each move, by which a runtime in another language can test itself.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Bundle, Case } from '../../model/bundle.js';
import { plainText } from '../../model/text.js';
import { legalMoves, startGame, step } from '../../runtime/game.js';
import type { State } from '../../runtime/state.js';

const SEEDS = [1, 2, 3, 4];
/** Every step holds a whole state, so a trace grows with the square of its length. These two bound it. */
const MOST_RANDOM_MOVES = 80;
const MOST_CHARACTERS = 4_000_000;

interface Position {
  state: State;
  legal: string[];
}

export interface Trace {
  case: string;
  name: string;
  start: Position;
  steps: ({ move: string } & Position)[];
}

export interface Traces {
  format: 1;
  bundle: string;
  traces: Trace[];
}

/** Gives the next move, or nothing to stop. */
type Player = (position: Position) => string | undefined;

/** A cheapest play to the solution, if there is one, and the carried facts that it starts with. */
interface ParPlay {
  play?: string[];
  carried?: string[];
}

/** `parPlays` go by the id of their case. */
export function tracesOf(bundle: Bundle, parPlays: ReadonlyMap<string, ParPlay>): Traces {
  const traces = bundle.cases.flatMap((kase) => {
    const { play, carried } = parPlays.get(kase.id) ?? {};
    const random = SEEDS.map((seed) => record(kase, `random-${seed}`, randomPlayer(kase, seed)));
    return play ? [record(kase, 'par', perfectPlayer(kase, play), carried), ...random] : random;
  });
  return { format: 1, bundle: bundle.id, traces };
}

function record(kase: Case, name: string, player: Player, carried?: string[]): Trace {
  const positionOf = (state: State) => ({ state, legal: legalMoves(kase, state) });
  const trace: Trace = { case: kase.id, name, start: positionOf(startGame(kase, carried)), steps: [] };
  let position = trace.start;
  for (let size = 0; size < MOST_CHARACTERS; size += JSON.stringify(position).length) {
    const move = player(position);
    if (move === undefined) break;
    const result = step(kase, position.state, move);
    if (!result.ok) throw new Error(`The rules refuse "${move}" in a trace of ${kase.id}: ${result.reason}.`);
    position = positionOf(result.state);
    trace.steps.push({ move: result.state.moves.at(-1) ?? move, ...position });
  }
  return trace;
}

/** Follows the play, ends the investigation, and gets the whole finale right. */
function perfectPlayer(kase: Case, play: string[]): Player {
  const rightOption = (question: number) => kase.solution.answers[question - 1]?.option ?? 0;
  const accusation = `accuse ${kase.solution.accusation?.culprit}`;
  return ({ state, legal }) => {
    if (!state.over) return play[state.moves.length] ?? finishing(legal);
    return questionMove(kase, state, rightOption, () => true) ?? legal.find((move) => move === accusation);
  };
}

function randomPlayer(kase: Case, seed: number): Player {
  // The first numbers from a small seed are alike, which a jump cures.
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const below = (bound: number) => uniformInt(generator, 0, Math.max(bound, 1) - 1);
  const anyOption = (question: number) => below(kase.questions[question - 1]?.options?.length ?? 1);
  const seatsTwo = seed % 2 === 0 && (kase.players?.to ?? 2) >= 2;
  return ({ state, legal }) => {
    if (seatsTwo && state.moves.length === 0) return 'players 2';
    if (state.over)
      return questionMove(kase, state, anyOption, () => below(2) === 0) ?? legal[below(legal.length)];
    if (state.moves.length >= MOST_RANDOM_MOVES) return finishing(legal);
    const onward = legal.filter((move) => move !== 'finish');
    return onward[below(onward.length)] ?? 'finish';
  };
}

/** A queued choice must be made before players can finish. */
function finishing(legal: string[]): string | undefined {
  return legal.includes('finish') ? 'finish' : legal[0];
}

/** The next answer to give or to mark, if any is left. */
function questionMove(
  kase: Case,
  state: State,
  optionFor: (question: number) => number,
  isRight: () => boolean,
): string | undefined {
  const given = state.answers.length;
  if (given < state.players * kase.questions.length) {
    const [player, question] = [(given % state.players) + 1, Math.floor(given / state.players) + 1];
    const option = kase.questions[question - 1]?.options?.[optionFor(question)];
    return `answer ${player} ${question} ${option ? plainText(option) : 'a free answer'}`;
  }
  const unmarked = state.answers.find(({ right }) => right === null);
  return unmarked && `mark ${unmarked.player} ${unmarked.question} ${isRight() ? 'right' : 'wrong'}`;
}
