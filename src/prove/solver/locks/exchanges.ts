// A trap that only wastes a token is rescued by a chain of exchanges. The winning play drops a read that
// it paid for from that purse, and gets the same fact, or one as good, from a second purse. If that purse
// is empty too, it drops a read there, and so on, until a purse has a token to spare.
//
// Such a chain is an augmenting path in a matching of facts to purses (Berge, 1957). Rescues would rule the
// chains out one by one, and there are far too many. Here they are Horn clauses, which rule out all at once.
// The shortest chain meets no purse and no fact twice, so its exchanges cannot get in each other's way.
import type { CounterId } from '../../../model/logic/index.js';
import { Course } from '../model/course.js';
import type { Snapshot } from '../model/snapshot.js';
import { conjunctsOf, evaluate, type Flag, forEachLeaf, type Subject, type Test } from '../model/tests.js';
import type { Timeline } from '../model/timeline.js';
import type { Turn } from '../model/turns.js';
import { counted, type Formula, type Lit, not } from '../sat/formula.js';
import { harmlessButForCounters } from './harmless.js';
import type { Aftermath } from './rescue.js';

/** A read whose only harm is that it pays one token. Nothing hands that token out, takes it or tests it. */
export interface Payer {
  turn: Turn & { is: 'read' };
  purse: CounterId;
  /** What it can set that a turn or the goal tests. */
  matters: Flag[];
}

/** A part of the goal that needs so many of some flags, which nothing else tests. */
interface Quota {
  need: number;
  flags: Flag[];
}

export class Exchanges {
  readonly payers: Payer[];
  private readonly formula: Formula;
  private readonly quotas: Quota[];
  /** By purse: true at least where the winning play can do with one token less from it. */
  private readonly canSpare = new Map<CounterId, Lit>();

  constructor(
    private readonly timeline: Timeline,
    private readonly aftermath: Aftermath,
    goal: Test,
  ) {
    const turns = timeline.slots.map(({ turn }) => turn);
    const tests = countTests(turns, goal);
    this.formula = timeline.formula;
    this.payers = harmlessButForCounters(turns, goal).flatMap((turn) => this.asPayer(turn, tests) ?? []);
    this.quotas = conjunctsOf(goal).map((part) => quotaOf(part, (flag) => tests.get(flag) === 1));
  }

  /** `swept` is a state that harmless turns lead to after the trap. The reads that a chain adds are made there. */
  requireFailure(isTrap: ReadonlyMap<string, Lit>, swept: Snapshot): void {
    const { formula, aftermath, timeline } = this;
    for (const { purse } of this.payers) {
      if (this.canSpare.has(purse)) continue;
      this.canSpare.set(purse, formula.fresh());
      formula.implies(timeline.end.atLeast(purse, 1), this.canSpare.get(purse)!);
    }
    for (const { turn, purse, matters } of this.payers) {
      const [isThis, isPlanned] = [isTrap.get(`read ${turn.card.logic.id}`), aftermath.wasToBeTaken(turn)];
      if (matters.length === 0) formula.implies(isPlanned, this.canSpare.get(purse)!);
      if (isThis !== undefined)
        formula.implies(isThis, not(formula.or(isPlanned, this.canSpare.get(purse)!)));
    }
    for (const quota of this.quotas) this.addQuota(quota, swept);
  }

  private addQuota({ need, flags }: Quota, swept: Snapshot): void {
    const { formula, timeline } = this;
    const isHad = flags.map((flag) => formula.or(timeline.end.flag(flag), swept.flag(flag)));
    const canLoseOne = formula.fresh();
    formula.implies(formula.atLeast(counted(isHad), need + 1), canLoseOne);
    for (const [place, flag] of flags.entries()) {
      const canBeBought = this.addFlag(flag, swept, canLoseOne);
      formula.require(isHad[place]!, not(canBeBought), canLoseOne);
    }
  }

  /** Says when a planned read for this flag can be dropped. Gives that a spare token can buy the flag. */
  private addFlag(flag: Flag, swept: Snapshot, canLoseOne: Lit): Lit {
    const { formula, aftermath } = this;
    const sellers = this.payers
      .filter(({ matters }) => matters.length === 1 && matters[0] === flag)
      .map(({ turn, purse }) => ({
        sells: this.sells(turn, flag, swept),
        isPlanned: aftermath.wasToBeTaken(turn),
        canSpare: this.canSpare.get(purse)!,
      }));
    const canBeBought = formula.any(sellers.map(({ sells, canSpare }) => formula.and(sells, canSpare)));
    const canGo = formula.any([swept.flag(flag), canBeBought, canLoseOne]);
    const planned = counted(sellers.map(({ sells, isPlanned }) => formula.and(sells, isPlanned)));
    const isPlannedTwice = formula.atLeast(planned, 2);
    for (const { isPlanned, canSpare } of sellers)
      formula.require(not(isPlanned), not(formula.or(canGo, isPlannedTwice)), canSpare);
    return canBeBought;
  }

  /** That the read is legal but for its price, and sets the flag. */
  private sells(turn: Turn, flag: Flag, state: Snapshot): Lit {
    const { formula, rules } = this.timeline;
    const { effects } = new Course(formula, rules, state).begin(turn, evaluate(formula, turn.legal, state));
    return formula.any(effects.filter(({ subject }) => subject === flag).map(({ lit }) => lit));
  }

  private asPayer(turn: Turn, tests: Map<Subject, number>): Payer | undefined {
    const { counters } = this.timeline.rules;
    const { changes, options } = turn.footprint;
    if (turn.is !== 'read' || options.size > 0 || turn.card.price[0]?.amount !== 1) return undefined;
    const purse = turn.card.price[0].counter;
    const { isGained, isLost } = counters.get(purse)!;
    const isOtherHarm = (subject: Subject) =>
      typeof subject !== 'number' &&
      subject !== 'discs' &&
      (tests.has(subject) || (subject !== purse && counters.get(subject)!.isPaid));
    if (isGained || isLost || [...changes].some(isOtherHarm)) return undefined;
    const matters = [...changes].filter((subject) => typeof subject === 'number' && tests.has(subject));
    return { turn, purse, matters: matters as Flag[] };
  }
}

/** How often each flag and counter is tested. That a `read` needs its price, and its card unread, is no test. */
function countTests(turns: readonly Turn[], goal: Test): Map<Subject, number> {
  const counts = new Map<Subject, number>();
  const count = (subject: Subject) => counts.set(subject, (counts.get(subject) ?? 0) + 1);
  forEachLeaf(goal, count);
  for (const turn of turns) {
    const own = turn.is === 'read' ? turn.card.read : undefined;
    forEachLeaf(turn.legal, (subject) => subject === own || count(subject));
    for (const test of turn.footprint.tests) forEachLeaf(test, count);
  }
  return counts;
}

/** A part of another form has no flags that can be exchanged. */
function quotaOf(part: Test, isTestedOnce: (flag: Flag) => boolean): Quota {
  const { need, parts } = part.is === 'enough' && !part.weights ? part : { need: 1, parts: [part] };
  const flags = parts.flatMap((one) => (one.is === 'flag' && isTestedOnce(one.flag) ? [one.flag] : []));
  return { need, flags: flags.length === parts.length ? flags : [] };
}
