// The verdicts on a case over all of its inheritances. A prover knows one of them, so there is one for
// each that makes a difference: a goal is reachable if any reaches it, and its par is the lowest.
import type { Case } from '../model/bundle.js';
import { type Logic, logicOf } from '../model/logic/index.js';
import { inPhase } from '../prove/analysis.js';
import { type Cheapest, type Goal, Prover, solutionGoal, type Terms } from '../prove/prover.js';
import { namesTested } from './conditions.js';
import { type Inheritances, inheritancesOf, sortByEffect } from './inheritances.js';
import type { Study } from './study.js';

export type Answer = boolean | 'undecided';

/** A play, and the carried facts that it starts with if there are any. */
export interface Shown {
  play: string[];
  carried?: string[];
}

type Best = Cheapest & Partial<Shown>;

export function withCarried<T extends object>({ carried }: Prover, fields: T): T & { carried?: string[] } {
  return carried.length > 0 ? { ...fields, carried: [...carried] } : fields;
}

export class Provers {
  readonly logic: Logic;
  readonly solution: Goal;
  /** Those with the fewest carried facts first. */
  readonly all: [Prover, ...Prover[]];
  private readonly standsFor = new Map<Prover, string[][]>();

  /** `alsoAsked` is what the questions to come name, beyond what the case itself tests. */
  static of(study: Study, alsoAsked: string[] = []): Provers {
    return new Provers(study.kase, study.limit, inheritancesOf(study), alsoAsked);
  }

  constructor(
    readonly kase: Case,
    readonly limit: number,
    readonly inheritances: Inheritances,
    private readonly alsoAsked: string[] = [],
  ) {
    this.logic = logicOf(kase);
    this.solution = solutionGoal(kase);
    for (const alike of sortByEffect(this.logic, inheritances.sets, alsoAsked)) {
      this.standsFor.set(new Prover(kase, limit, { carried: alike[0] }), alike);
    }
    const [first = new Prover(kase, limit), ...rest] = this.standsFor.keys();
    this.all = [first, ...rest];
  }

  /** The inheritances that play just as this prover's does. */
  inheritancesLike(prover: Prover): string[][] {
    return this.standsFor.get(prover) ?? [];
  }

  /** A real game can start with facts that no honest play hands on, and then gets a prover of its own. */
  proverFor(carried: readonly string[]): Prover {
    const key = (facts: readonly string[]) =>
      facts
        .filter((fact) => this.isTested(fact))
        .sort()
        .join();
    return (
      this.all.find((one) => key(one.carried) === key(carried)) ??
      new Prover(this.kase, this.limit, { carried })
    );
  }

  /** Whether the case, or a question about it, names this fact, card or token. */
  isTested(name: string): boolean {
    return namesTested(this.logic).has(name) || this.alsoAsked.includes(name);
  }

  /** For a case that differs a little, such as by a test that watches for something. */
  variant(kase: Case): Provers {
    return new Provers(kase, this.limit, this.inheritances);
  }

  /** Gives some work its own share of each prover's states. */
  inPhase<T>(work: () => T): T {
    return this.all.reduce((inner, prover) => () => inPhase(prover, inner), work)();
  }

  /** Whether the answer is yes under some inheritance. */
  some(ask: (prover: Prover) => Answer): Answer {
    let answer: Answer = this.inheritances.isComplete ? false : 'undecided';
    for (const prover of this.all) {
      const one = ask(prover);
      if (one === true) return true;
      if (one === 'undecided') answer = one;
    }
    return answer;
  }

  isReachable(goal: Goal, terms?: Terms): Answer {
    return this.some((prover) => (terms ? prover.reach(goal, terms).reachable : prover.isReachable(goal)));
  }

  cheapest(goal: Goal, states?: number): Best {
    return this.best((prover) => prover.cheapest(goal, states));
  }

  /** Those under whose inheritance the case cannot be solved. */
  failing(): Prover[] {
    return this.all.filter((prover) => prover.isReachable(this.solution) === false);
  }

  /** The cheapest of the answers under each inheritance. */
  best(ask: (prover: Prover) => Cheapest): Best {
    return this.bestOf(this.all.map((prover) => withCheapest(prover, ask(prover))));
  }

  bestOf<T extends Cheapest>(answers: T[]): T | Cheapest {
    const rank = ({ par, reachable }: Cheapest) =>
      typeof par === 'number' ? par : Number.MAX_SAFE_INTEGER - Number(reachable === true);
    const [best] = answers.toSorted((a, b) => rank(a) - rank(b));
    const isSure = this.inheritances.isComplete && answers.every(({ par }) => par !== 'undecided');
    if (best && (isSure || best.par === 0)) return best;
    return best?.reachable === true
      ? { ...best, par: 'undecided' }
      : { reachable: 'undecided', par: 'undecided' };
  }
}

function withCheapest(prover: Prover, cheapest: Cheapest): Cheapest {
  return cheapest.play ? withCarried(prover, cheapest) : cheapest;
}
