// Plays a small case many times at random, and keeps the plays that show something new.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { attemptsIn } from './attempts.mjs';

const PLAYS = 60;
const LONGEST = 24;
const FINALE = /^(answer|mark|help|accuse|give-up)/;

export function tracesFor(bundle, runtime) {
  const traces = bundle.cases.flatMap((kase) => new Recorder(kase, runtime).traces());
  return { format: 1, bundle: bundle.id, traces };
}

class Recorder {
  /** What the kept plays have shown. */
  shown = new Set();
  generator = xoroshiro128plus(1);

  constructor(kase, runtime) {
    Object.assign(this, { kase, runtime, attempts: attemptsIn(kase, runtime) });
    this.generator.jump();
  }

  traces() {
    const plays = Array.from({ length: PLAYS }, () => this.randomPlay());
    const kept = plays.map((play) => this.newPartOf(play)).filter((play) => play.length > 0);
    return kept.map(([start, ...steps], index) => ({
      case: this.kase.id,
      name: `play-${index + 1}`,
      ...(start.state.carried && { carried: start.state.carried }),
      start: this.positionOf(start),
      steps: steps.map((step) => ({ move: step.move, miss: step.miss, ...this.positionOf(step) })),
    }));
  }

  pick(items) {
    return items[uniformInt(this.generator, 0, items.length - 1)];
  }

  randomPlay() {
    const carried = this.kase.facts.filter(
      ({ packMark }) => packMark && this.kase.place > 1 && this.pick([true, false]),
    );
    const play = [
      {
        state: this.runtime.startGame(
          this.kase,
          carried.map(({ id }) => id),
        ),
      },
    ];
    while (play.length < LONGEST && !this.isDone(play.at(-1).state))
      play.push(this.randomStep(play.at(-1).state));
    return play;
  }

  isDone(state) {
    return state.over && this.runtime.isClosed(this.kase, state);
  }

  /** Mostly a listed move that goes on. Now and then any attempt, which finds the moves that take text. */
  randomStep(state) {
    const onward = this.runtime.legalMoves(this.kase, state).filter((move) => move !== 'finish');
    const moves = onward.length > 0 && this.pick([true, true, true, false]) ? onward : this.attempts;
    for (let tries = 0; tries < 100_000; tries++) {
      const move = this.pick(moves);
      const stepped = this.runtime.stepText(this.kase, state, move);
      if (stepped.ok) return { move, ...stepped };
    }
    throw new Error(`No attempt is legal in ${this.kase.id} after ${state.moves.join(', ')}.`);
  }

  /** The play up to its last step with a new effect, or after which a move is newly legal or illegal. */
  newPartOf(play) {
    let [length, legalBefore] = [0, []];
    for (const [index, { state, move }] of play.entries()) {
      const legal = this.runtime.legalMoves(this.kase, state);
      const turned = [...legal, ...legalBefore].filter(
        (one) => legal.includes(one) !== legalBefore.includes(one),
      );
      const changes = [...this.changesIn(state, play[index - 1]?.state), turned.join()];
      if (changes.filter((change) => this.isNew(`${move} ${change}`)).length > 0) length = index + 1;
      legalBefore = legal;
    }
    return play.slice(0, length);
  }

  /** Each is given once for each stage of the game, to keep the files small. */
  newRefusalsAt(state) {
    const stage = `${state.over} ${state.choices.length > 0} ${state.outcome} ${state.answers.length === 1}`;
    // What belongs to the other half of the game is always refused alike, so it is tried only once.
    const isFirst = this.isNew(stage);
    return this.attempts
      .filter((move) => isFirst || FINALE.test(move) === state.over)
      .map((move) => ({ move, reason: this.runtime.stepText(this.kase, state, move).reason }))
      .filter(({ move, reason }) => reason && this.isNew(`${stage} ${move} ${reason}`));
  }

  changesIn(state, before = {}) {
    const { moves: _, readBefore: __, ...fields } = state;
    const changes = Object.entries(fields).map(([name, value]) => {
      const old = before[name];
      const isGrowing = Array.isArray(old) && name !== 'choices';
      return JSON.stringify([
        name,
        isGrowing
          ? value.slice(old.length)
          : JSON.stringify(old) === JSON.stringify(value)
            ? []
            : [old, value],
      ]);
    });
    const scores = state.over && this.runtime.playerView(this.kase, state).questions?.scores;
    return [...changes, JSON.stringify(scores)];
  }

  isNew(feature) {
    return this.shown.size < this.shown.add(feature).size;
  }

  positionOf({ state }) {
    const { legalMoves, playerView } = this.runtime;
    return {
      state,
      legal: legalMoves(this.kase, state),
      refused: this.newRefusalsAt(state),
      view: playerView(this.kase, state),
    };
  }
}
