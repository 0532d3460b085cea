// A rescue is a plan for going on after a trap, in the cost-free game. It can be followed from any
// state, since a move that is not legal there is left out. So one that was found for one state can be
// written as a circuit, which rules out at once every state from which it works.

import { Course, type Picker } from '../model/course.js';
import { append } from '../model/lists.js';
import type { Card, Rules } from '../model/rules.js';
import type { Effect, Snapshot } from '../model/snapshot.js';
import { evaluate, mayYetHold, type Subject, type View } from '../model/tests.js';
import type { Turn } from '../model/turns.js';
import { FALSE, type Formula, type Lit, not, TRUE } from '../sat/formula.js';

/** How things stand after the trap, and how the winning play was to go on in its place. */
export interface Aftermath {
  state: Snapshot;
  choices: { options: Card[]; queued: Lit }[];
  wasToBeTaken(turn: Turn): Lit;
  wasToBePicked(card: Card): Lit;
}

export interface Rescue {
  /** The options that it likes best, in order. After them come those of the winning play, then any. */
  picks: Card[];
  stages: Stage[];
}

/** Turns that are taken in any order, as long as one of them is legal whatever the others do. */
export interface Stage {
  name: string;
  turns: readonly Turn[];
  /** These join them if the winning play had them still to come. */
  ifPlanned?: readonly Turn[];
}

interface Member {
  turn: Turn;
  isAllowed: Lit;
  course: Course;
  isTaken: Lit;
}

type MemberEffect = Effect & { member: Member };

export class Rescuer {
  /** How many turns it has written out, as a measure of work. */
  turns = 0;
  /** Many rescues begin in the same way. */
  private readonly states = new Map<string, Snapshot>();

  /** If `isKnown`, the aftermath is all constants, and so will the result be. */
  constructor(
    private readonly formula: Formula,
    private readonly rules: Rules,
    private readonly aftermath: Aftermath,
    private readonly isKnown: boolean,
  ) {}

  /** The state that a rescue leads to. */
  follow({ picks, stages }: Rescue): Snapshot {
    const picker = this.pickerFor(picks);
    let name = picks.map(({ read }) => read).join();
    let state = this.once(name, () => this.emptyQueue(picker));
    for (const stage of stages) {
      const before = state;
      name += `/${stage.name}`;
      state = this.once(name, () => this.takeStage(before, stage, picker));
    }
    return state;
  }

  private once(name: string, workOut: () => Snapshot): Snapshot {
    const state = this.states.get(name) ?? workOut();
    this.states.set(name, state);
    return state;
  }

  private pickerFor(favourites: readonly Card[]): Picker {
    const { formula, aftermath } = this;
    return (options, legal) => {
      const picks = options.map(() => FALSE);
      let isOpen = TRUE;
      const consider = (card: Card, isWished = TRUE) => {
        const place = options.indexOf(card);
        const pick = formula.all([isOpen, legal[place] ?? FALSE, isWished]);
        if (pick === FALSE) return;
        picks[place] = formula.or(picks[place]!, pick);
        isOpen = formula.and(isOpen, not(formula.and(legal[place]!, isWished)));
      };
      for (const card of favourites) if (options.includes(card)) consider(card);
      for (const card of options) consider(card, aftermath.wasToBePicked(card));
      for (const card of options) consider(card);
      return picks;
    };
  }

  private emptyQueue(picker: Picker): Snapshot {
    const { state, choices } = this.aftermath;
    const course = new Course(this.formula, this.rules, state);
    for (const { options, queued } of choices) course.offer(options, queued);
    return state.after(course.makeChoices(picker).effects);
  }

  private takeStage(state: Snapshot, { turns, ifPlanned = [] }: Stage, picker: Picker): Snapshot {
    const { formula, rules, aftermath } = this;
    const isAlone = turns.length === 1 && ifPlanned.length === 0;
    const memberOf = (turn: Turn, isWished: Lit): Member[] => {
      this.turns++;
      const isPossible = isAlone ? this.isLegal(turn, state, state) : mayYetHold(formula, turn.legal, state);
      const isAllowed = formula.and(isWished, isPossible);
      if (isAllowed === FALSE) return [];
      const course = new Course(formula, rules, state).begin(turn, isAllowed).makeChoices(picker);
      return [{ turn, isAllowed, course, isTaken: FALSE }];
    };
    const members = [
      ...turns.flatMap((turn) => memberOf(turn, TRUE)),
      ...ifPlanned.flatMap((turn) => memberOf(turn, aftermath.wasToBeTaken(turn))),
    ];
    return isAlone ? state.after(members[0]?.course.effects ?? []) : this.takeTogether(state, members);
  }

  /**
   * A turn is taken once it is legal, counting on what the turns taken so far have set and fearing all
   * that the others might set. The least such set is a real play. The formula allows larger ones too,
   * which can only make the rescue look worse than it is, and so hide no soft-lock.
   */
  private takeTogether(state: Snapshot, members: Member[]): Snapshot {
    const { formula } = this;
    const effects = members.flatMap((member) =>
      member.course.effects.map((effect) => ({ ...effect, member })),
    );
    const bySubject = new Map<Subject, MemberEffect[]>();
    for (const effect of effects) append(bySubject, effect.subject, effect);
    const stateAfter = () => state.after(effects, ({ member }) => member.isTaken);
    const isReady = (member: Member, after: Snapshot) => this.isReady(member, state, after, bySubject);
    if (this.isKnown) return this.takeWhileReady(members, stateAfter, isReady);
    for (const member of members) member.isTaken = formula.fresh();
    const after = stateAfter();
    for (const member of members) formula.equate(member.isTaken, isReady(member, after));
    return after;
  }

  private takeWhileReady(
    members: Member[],
    stateAfter: () => Snapshot,
    isReady: (member: Member, after: Snapshot) => Lit,
  ): Snapshot {
    for (;;) {
      const after = stateAfter();
      const ready = members.filter((member) => member.isTaken === FALSE && isReady(member, after) === TRUE);
      this.turns += members.length / 4;
      if (ready.length === 0) return after;
      for (const member of ready) member.isTaken = TRUE;
    }
  }

  private isReady(
    member: Member,
    before: Snapshot,
    after: Snapshot,
    effects: Map<Subject, MemberEffect[]>,
  ): Lit {
    const { formula } = this;
    const byOthers = (subject: Subject) => effects.get(subject)?.filter((one) => one.member !== member) ?? [];
    const mayChange = (subject: Subject) => formula.any(byOthers(subject).map(({ lit }) => lit));
    const atLeast: View = {
      flag: (flag) => after.flag(flag),
      atLeast: (counter, least) =>
        before.atLeast(
          counter,
          least,
          byOthers(counter).filter(({ weight }) => weight < 0),
        ),
    };
    const atMost: View = {
      flag: (flag) => formula.or(before.flag(flag), mayChange(flag)),
      atLeast: (counter, least) =>
        before.atLeast(
          counter,
          least,
          byOthers(counter).filter(({ weight }) => weight > 0),
        ),
    };
    // Its course was written for the state before the stage, so nothing that it depends on may change.
    const isSteady = (subject: Subject) =>
      typeof subject === 'number' && mayChange(subject) !== FALSE
        ? formula.or(before.flag(subject), not(mayChange(subject)))
        : not(mayChange(subject));
    return formula.all([
      member.isAllowed,
      this.isLegal(member.turn, atLeast, atMost),
      ...[...member.course.tested].map(isSteady),
    ]);
  }

  private isLegal({ legal, affordable }: Turn, view: View, opposite: View): Lit {
    const { formula } = this;
    const isLegal = evaluate(formula, legal, view, opposite);
    return isLegal === FALSE ? FALSE : formula.and(isLegal, evaluate(formula, affordable, view, opposite));
  }
}
