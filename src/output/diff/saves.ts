// Whether the games that players saved with the old version load in the new one. A "no" comes with a
// save that the runtime refuses, and a "yes" with a proof; otherwise it is undecided.
import { Dice } from '../../labyrinth/design/dice.js';
import type { Case } from '../../model/bundle.js';
import { plainText } from '../../model/text.js';
import type { CaseAnalysis } from '../../prove/verdict.js';
import { legalMoves, mostPlayers, replay, startGame } from '../../runtime/game.js';
import { loadGame, saveGame } from '../../runtime/saves.js';
import type { State } from '../../runtime/state.js';
import { onlyAdds } from './only-adds.js';
import type { Pairing } from './pairing.js';
import type { SavesVerdict } from './results.js';

const RANDOM_GAMES = 300;
const MOST_STATES = 3000;

/** `analysis` and `inheritances` are those of the old version. */
export function savesVerdict(
  pairing: Pairing,
  analysis: CaseAnalysis,
  inheritances: string[][],
): SavesVerdict {
  const { before } = pairing;
  const starts = inheritances.map((carried) => startGame(before, carried));
  let tried = 0;
  const refusalAmong = (games: Iterable<State>): SavesVerdict | undefined => {
    for (const game of games) {
      tried++;
      const refusal = whyRefused(pairing, game);
      if (refusal) return refusal;
    }
    return undefined;
  };
  const refusal =
    refusalAmong(starts) ?? refusalAmong(cheapestGames(before, analysis)) ?? refusalAmong(finales(before));
  if (refusal || onlyAdds(pairing)) return refusal ?? { load: true };
  const every = new EveryGame(pairing, starts);
  const found = refusalAmong(every.games()) ?? (every.isDone ? { load: true } : undefined);
  return found ?? refusalAmong(randomGames(before, starts)) ?? { load: 'undecided', tried };
}

function whyRefused(pairing: Pairing, game: State): SavesVerdict | undefined {
  const { before, after } = pairing;
  const loaded = loadGame(after, saveGame(game, before));
  if (loaded.ok) return undefined;
  const play = 'index' in loaded ? game.moves.slice(0, loaded.index + 1) : game.moves;
  return {
    load: false,
    play,
    ...(game.carried?.length && { carried: game.carried }),
    reason: loaded.message,
    hint:
      'because' in loaded && loaded.because === 'unknown-card' ? wasHint(pairing, loaded.move) : undefined,
  };
}

function wasHint({ names }: Pairing, move: string): string | undefined {
  const [, old = ''] = move.split(' ');
  return names.has(old) ? `Add "was: ${old}" to the card "${names.get(old)}".` : undefined;
}

/** They leave out all that they can, so a new lock or price is likeliest to stop one of them. */
function* cheapestGames(kase: Case, { cards, solution }: CaseAnalysis): Generator<State> {
  const shortestFirst = [...cards, solution].sort((a, b) => (a.play?.length ?? 0) - (b.play?.length ?? 0));
  for (const { play, carried } of shortestFirst)
    if (play) yield replay(kase, play, startGame(kase, carried)).state;
}

/** Between them, these make every move that there is outside the investigation. */
function* finales(kase: Case): Generator<State> {
  yield replay(kase, [`players ${mostPlayers(kase)}`]).state;
  const ended = playedOut(kase, startGame(kase), (moves) => (moves.includes('finish') ? 'finish' : moves[0]));
  const sheets = Math.max(1, ...kase.questions.map(({ options = [] }) => options.length));
  for (let sheet = 0; sheet < sheets; sheet++) {
    const answers = kase.questions.map(({ options = [['No idea']] }, index) => {
      return `answer 1 ${index + 1} ${plainText(options[sheet % options.length] ?? [])}`;
    });
    const marks = kase.questions.flatMap(({ options }, index) =>
      options ? [] : `mark 1 ${index + 1} wrong`,
    );
    yield replay(kase, [...answers, ...marks], ended).state;
  }
  const closing = ['give-up', `accuse ${kase.solution.accusation?.culprit}`];
  const others = legalMoves(kase, ended).filter((move) => !closing.includes(move));
  if (kase.accusation) for (const last of closing) yield replay(kase, [...others, last], ended).state;
}

function playedOut(kase: Case, start: State, pick: (moves: string[]) => string | undefined): State {
  let state = start;
  while (!state.over) state = replay(kase, [pick(movesOf(kase, state)) ?? 'finish'], state).state;
  return state;
}

/** A miss is a move only where it changes something. */
function movesOf(kase: Case, state: State): string[] {
  const moves = legalMoves(kase, state).filter((move) => move !== 'miss');
  const missed = replay(kase, ['miss'], state);
  return missed.ok && missed.state.actions !== state.actions ? [...moves, 'miss'] : moves;
}

/** The first move of the finale shows whether the new version, too, has ended the investigation. */
function withFinaleBegun(kase: Case, state: State): State {
  const [option = ['No idea']] = kase.questions[0]?.options ?? [];
  const move = kase.accusation ? 'give-up' : `answer 1 1 ${plainText(option)}`;
  return replay(kase, [move], state).state;
}

function* randomGames(kase: Case, starts: State[]): Generator<State> {
  const dice = new Dice(1);
  const weightOf = (move: string) => (move === 'finish' ? 1 : 30);
  for (let game = 0; game < RANDOM_GAMES; game++) {
    const start = dice.pick(starts) ?? startGame(kase);
    yield withFinaleBegun(
      kase,
      playedOut(kase, start, (moves) => dice.pick(moves, weightOf)),
    );
  }
}

/** Every game of a small case. Two that leave both versions in the same states go on alike. */
class EveryGame {
  isDone = false;

  constructor(
    private readonly pairing: Pairing,
    private readonly starts: State[],
  ) {}

  *games(): Generator<State> {
    const { before, after } = this.pairing;
    const seen = new Set<string>();
    const queue = [...this.starts];
    for (const state of queue) {
      const loaded = loadGame(after, saveGame(state, before));
      const key = keyOf(state) + (loaded.ok ? keyOf(loaded.state) : '');
      if (seen.has(key)) continue;
      if (seen.add(key).size > MOST_STATES) return;
      yield state.over ? withFinaleBegun(before, state) : state;
      if (!state.over)
        queue.push(...movesOf(before, state).map((move) => replay(before, [move], state).state));
    }
    this.isDone = true;
  }
}

function keyOf({ moves, readBefore, turn, facts, dealt, read, discarded, ...rest }: State): string {
  return JSON.stringify([rest, [facts, dealt, read, discarded].map((ids) => ids.toSorted())]);
}
