// A state of the game in literals: constants for one that is known, and gates for one that follows from it.

import { type CounterId, tokenOf } from '../../../model/logic/index.js';
import type { State } from '../../../runtime/state.js';
import { constant, type Formula, type Lit, type Term, TRUE } from '../sat/formula.js';
import { append } from './lists.js';
import { isToken, type Rules } from './rules.js';
import type { Flag, Subject, View } from './tests.js';

/** What a turn starts from. */
export interface Past extends View {
  /** `since` are the changes that the turn itself has made. */
  atLeast(counter: CounterId, least: number, since?: readonly Term[]): Lit;
}

/** One thing that a turn does if `lit` holds. `stage` counts the turn's choices before it. */
export interface Effect extends Term {
  subject: Subject;
  stage: number;
}

export abstract class Snapshot implements Past {
  constructor(
    protected readonly formula: Formula,
    protected readonly rules: Rules,
  ) {}

  abstract flag(flag: Flag): Lit;
  /** It may pass zero or the supply, but only for a counter that never comes back. */
  abstract sum(counter: CounterId): Term[];

  atLeast(counter: CounterId, least: number, since: readonly Term[] = []): Lit {
    if (least <= 0 || least > this.rules.counters.get(counter)!.supply) return constant(least <= 0);
    return this.formula.atLeast([...this.sum(counter), ...since], least);
  }

  /** With these effects, each only if `when` gives a literal that holds. */
  after<E extends Effect>(effects: Iterable<E>, when: (effect: E) => Lit = () => TRUE): Snapshot {
    return new Later(this.formula, this.rules, this, effects, when);
  }
}

export class KnownState extends Snapshot {
  private readonly flags: Set<Flag>;

  constructor(
    formula: Formula,
    rules: Rules,
    private readonly state: Pick<
      State,
      'facts' | 'read' | 'dealt' | 'discarded' | 'hour' | 'discs' | 'tokens'
    >,
    more: readonly Flag[] = [],
  ) {
    super(formula, rules);
    this.flags = new Set(more);
    for (const fact of state.facts) this.flags.add(rules.fact(fact));
    for (const key of ['read', 'dealt', 'discarded'] as const) {
      for (const id of state[key]) this.flags.add(rules.card(id)[key]);
    }
    for (let hour = 1; hour <= (state.hour ?? 0); hour++) this.flags.add(rules.hour(hour));
  }

  flag(flag: Flag): Lit {
    return constant(this.flags.has(flag));
  }

  sum(counter: CounterId): Term[] {
    return [{ lit: TRUE, weight: this.held(counter) }];
  }

  private held(counter: CounterId): number {
    if (!isToken(counter)) return this.state.discs;
    const purse = this.rules.purses.get(counter);
    if (!purse) return this.state.tokens![tokenOf(counter)]!;
    const spent = purse.cards.filter(({ id }) => this.flags.has(this.rules.card(id).read));
    return Math.max(0, purse.size - spent.length);
  }
}

/** Its gates are made when they are first asked for. */
class Later<E extends Effect> extends Snapshot {
  private readonly effects = new Map<Subject, E[]>();
  private readonly flags = new Map<Flag, Lit>();

  constructor(
    formula: Formula,
    rules: Rules,
    private readonly earlier: Snapshot,
    effects: Iterable<E>,
    private readonly when: (effect: E) => Lit,
  ) {
    super(formula, rules);
    for (const effect of effects) append(this.effects, effect.subject, effect);
  }

  flag(flag: Flag): Lit {
    let lit = this.flags.get(flag);
    if (lit !== undefined) return lit;
    lit = this.lastToKnow(flag).flag(flag);
    const effects = this.effects.get(flag);
    if (effects && lit !== TRUE)
      lit = this.formula.any([lit, ...effects.map((effect) => this.happens(effect))]);
    this.flags.set(flag, lit);
    return lit;
  }

  sum(counter: CounterId): Term[] {
    const terms = this.effects
      .get(counter)
      ?.map((effect) => ({ lit: this.happens(effect), weight: effect.weight }));
    return terms ? [...this.earlier.sum(counter), ...terms] : this.earlier.sum(counter);
  }

  /** A long rescue is a long chain of states, and most of them have nothing to say about a flag. */
  private lastToKnow(flag: Flag): Snapshot {
    let state = this.earlier;
    while (state instanceof Later && !state.flags.has(flag) && !state.effects.has(flag))
      state = state.earlier;
    return state;
  }

  private happens(effect: E): Lit {
    return this.formula.and(effect.lit, this.when(effect));
  }
}
