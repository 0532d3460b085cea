// Whether a move soft-locks a goal: is there a way to it after which every way on fails? The solver
// proposes a way, and then looks for a rescue. Without one, that is a soft-lock. With one, it asks for a
// way after which that rescue fails too, until there is none. See Janota, Klieber, Marques-Silva and
// Clarke, "Solving QBF with Counterexample Guided Refinement" (2012).
import type { State } from '../../../runtime/state.js';
import { KnownState } from '../model/snapshot.js';
import { evaluate } from '../model/tests.js';
import { optionsOf, type Turn } from '../model/turns.js';
import { movesOf, Plays, type Question, type Step } from '../plays.js';
import { constant, type Lit, not, TRUE } from '../sat/formula.js';
import { Exchanges } from './exchanges.js';
import { harmlessAmong } from './harmless.js';
import { Prospects } from './hopeless.js';
import { Planner, type Route } from './plans.js';
import { type Rescue, Rescuer } from './rescue.js';
import { Split, type Trap } from './split.js';

/** Following this many turns of a rescue takes as long as a state of the search. */
const TURNS_IN_A_STEP = 2;
/** To make a long rescue general takes the square of its length. Past this many turns it is taken as it is. */
const MOST_TURNS = 6000;

export class LockFinder {
  private readonly question: Question;
  private readonly split: Split;
  private readonly planner: Planner;
  private readonly rescuer: Rescuer;
  private readonly isHopeless: Lit;
  /** The moves that are known to lock in no hopeless way. */
  private readonly subtle = new Set<string>();
  private readonly proposed = new Set<string>();
  private hasObviousRescues = false;

  constructor(
    private readonly plays: Plays,
    readonly suspects: readonly string[],
  ) {
    const { formula, timeline, question } = plays;
    const { rules, goal } = question;
    this.question = question;
    const turns = timeline.slots.map(({ turn }) => turn);
    const harmless = harmlessAmong(turns, goal);
    this.split = new Split(this.plays, trapsAmong(turns, harmless, new Set(suspects)));
    this.planner = new Planner(turns, harmless);
    this.rescuer = new Rescuer(formula, rules, this.split.aftermath, false);
    this.isHopeless = not(new Prospects(formula, rules, this.split.aftermath, turns).may(goal));
    const exchanges = new Exchanges(timeline, this.split.aftermath, goal);
    if (exchanges.payers.length > 0)
      exchanges.requireFailure(this.split.isTrap, this.rescuer.follow(this.planner.harmlessOnly()));
  }

  /** A play that ends with this one of the suspects, which locks the goal there. Null if there is none. */
  find(move: string): string[] | null {
    const isTrap = this.split.isTrap.get(move);
    if (isTrap === undefined) return null;
    // A rescue that was too large to write for one move would be so for the next.
    this.plays.requireWhole();
    // While no proposal has been rescued, the full question is as good a guide, and one "no" is enough.
    const isWorthIt = !this.subtle.has(move) && (!this.hasObviousRescues || this.proposed.size > 0);
    const lock = isWorthIt ? this.findWhere(move, [isTrap, this.isHopeless]) : null;
    if (lock) return lock;
    this.subtle.add(move);
    if (!this.hasObviousRescues) for (const rescue of this.planner.obvious()) this.requireFailure(rescue);
    this.hasObviousRescues = true;
    return this.findWhere(move, [isTrap]);
  }

  private findWhere(move: string, assumptions: Lit[]): string[] | null {
    const { plays, split } = this;
    while (plays.solve(assumptions)) {
      const { early, late } = split.parts();
      const play = [...movesOf(early), move];
      const { state, refused } = plays.replay(play);
      if (refused && split.tighten()) continue;
      if (refused || state.over) throw plays.disagreement(play);
      const planned = routeOf(late, plays.steps());
      const found = this.findRescue(state, planned);
      if (!found) return play;
      for (const rescue of this.rescuesFrom(state, found, planned)) this.requireFailure(rescue);
    }
    return null;
  }

  /** It keeps as close to the winning play as it can. */
  private findRescue(state: State, planned: Route): Route | undefined {
    const rest = new Plays({ ...this.question, state, isCostFree: true });
    for (const { turn, taken, course } of rest.timeline.slots) {
      if (planned.turns.includes(turn)) rest.formula.prefer(taken);
      for (const { options, picks } of course.choices) {
        for (const card of planned.picks)
          if (options.includes(card)) rest.formula.prefer(picks[options.indexOf(card)]!);
      }
    }
    const steps = rest.find();
    return steps ? routeOf(steps, steps) : undefined;
  }

  private rescuesFrom(state: State, found: Route, planned: Route): Rescue[] {
    const { rules, goal, budget } = this.question;
    const { formula } = this.plays;
    // Only the exact moves are sure to rule a state out.
    const name = [state.moves.toSorted(), state.facts.toSorted()].join();
    if (this.proposed.has(name)) return [this.planner.exactly(found)];
    const aftermath = {
      state: new KnownState(formula, rules, state),
      choices: state.choices.map((options) => ({ options: optionsOf(rules, options), queued: TRUE })),
      wasToBeTaken: (turn: Turn) => constant(planned.turns.includes(turn)),
      wasToBePicked: (card: Route['picks'][number]) => constant(planned.picks.includes(card)),
    };
    const rescuer = new Rescuer(formula, rules, aftermath, true);
    const rescues = this.planner.generalise(
      found,
      planned,
      (rescue) => rescuer.turns < MOST_TURNS && evaluate(formula, goal, rescuer.follow(rescue)) === TRUE,
    );
    budget.spend(Math.ceil(rescuer.turns / TURNS_IN_A_STEP));
    this.proposed.add(name);
    return rescues;
  }

  private requireFailure(rescue: Rescue): void {
    const { formula } = this.plays;
    formula.require(not(evaluate(formula, this.question.goal, this.rescuer.follow(rescue))));
  }
}

function routeOf(steps: readonly Step[], picking: readonly Step[]): Route {
  const turns = steps.map(({ slot }) => slot.turn).filter(({ is }) => is !== 'queue');
  return { turns, picks: picking.flatMap(({ picks }) => picks) };
}

/** A move that is in none of the turns changes nothing that the goal depends on. */
function trapsAmong(turns: readonly Turn[], harmless: Set<Turn>, suspects: Set<string>): Trap[] {
  const reads = turns.flatMap((turn): Trap[] =>
    turn.is === 'read' && !harmless.has(turn)
      ? [{ move: `read ${turn.card.logic.id}`, card: turn.card, turn }]
      : [],
  );
  const options = new Set(turns.flatMap(({ footprint }) => [...footprint.options]));
  const choices = [...options].map((card) => ({ move: `choose ${card.logic.id}`, card }));
  return [...reads, ...choices].filter(({ move }) => suspects.has(move));
}
