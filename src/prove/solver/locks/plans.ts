// From a play that wins after a trap to a rescue that works from as many other states as possible: it
// tries every harmless turn, and names no more turns and picks than it needs here.
import type { Card } from '../model/rules.js';
import type { Turn } from '../model/turns.js';
import type { Rescue, Stage } from './rescue.js';

/** The turns of a play in order, and all of its picks. */
export interface Route {
  turns: Turn[];
  picks: Card[];
}

type Works = (rescue: Rescue) => boolean;

export class Planner {
  private readonly names: Map<Turn, number>;
  private readonly waits: Turn[];
  private readonly harmful: Turn[];
  private readonly sweeps = new Map<number, Stage>();

  constructor(
    turns: readonly Turn[],
    private readonly harmless: ReadonlySet<Turn>,
  ) {
    this.names = new Map(turns.map((turn, index) => [turn, index]));
    this.waits = turns.filter(({ is }) => is === 'wait');
    this.harmful = turns.filter((turn) => turn.is === 'read' && !harmless.has(turn));
  }

  /** Those worth trying before any play has been seen. */
  obvious(): Rescue[] {
    return [this.withSweeps([], []), ...(this.canPatch() ? [this.patched([], [], [])] : [])];
  }

  /** Every harmless turn that is open at once. */
  harmlessOnly(): Rescue {
    return { picks: [], stages: [this.sweep(0)] };
  }

  /** Just these moves. */
  exactly({ turns, picks }: Route): Rescue {
    return { picks, stages: turns.map((turn) => this.alone(turn)) };
  }

  /** `planned` is how the winning play was to go on. Each rescue given `works` from the state at hand. */
  generalise(found: Route, planned: Route, works: Works): Rescue[] {
    const rescues = [
      this.ownWay(found, planned, works),
      this.canPatch() && this.asPatch(found, planned, works),
    ];
    const general = rescues.filter((rescue) => typeof rescue === 'object');
    return general.length > 0 ? general : [this.exactly(found)];
  }

  /** Takes the harmful turns of the play that was found. This suits a goal that needs few of them. */
  private ownWay(found: Route, planned: Route, works: Works): Rescue | undefined {
    const forms = [found.turns.filter((turn) => !this.harmless.has(turn)), found.turns];
    const turns = forms.find((form) => works(this.withSweeps(form, found.picks)));
    if (!turns) return undefined;
    const needed = fewest(
      turns,
      (rest) => works(this.withSweeps(rest, found.picks)),
      ({ is }) => is === 'wait',
    );
    const picks = fewestPicks(found, planned, (rest) => works(this.withSweeps(needed, rest)));
    return this.withSweeps(needed, picks);
  }

  /** Goes on as the winning play would have, with a few turns more or less. This suits a goal that needs many. */
  private asPatch(found: Route, planned: Route, works: Works): Rescue | undefined {
    const onlyIn = (one: Route, other: Route) =>
      this.harmful.filter((turn) => one.turns.includes(turn) && !other.turns.includes(turn));
    const [more, less] = [onlyIn(found, planned), onlyIn(planned, found)];
    if (!works(this.patched(more, less, found.picks))) return undefined;
    const added = fewest(more, (rest) => works(this.patched(rest, less, found.picks)));
    const dropped = fewest(less, (rest) => works(this.patched(added, rest, found.picks)));
    const picks = fewestPicks(found, planned, (rest) => works(this.patched(added, dropped, rest)));
    return this.patched(added, dropped, picks);
  }

  /** A patch has one stage, so it cannot say in which hour a turn belongs. */
  private canPatch(): boolean {
    return this.waits.length === 0 && this.harmful.length > 0;
  }

  private patched(added: Turn[], dropped: Turn[], picks: Card[]): Rescue {
    const sweep = this.sweep(0);
    const ifPlanned = this.harmful.filter((turn) => !added.includes(turn) && !dropped.includes(turn));
    const name = `+${this.nameOf(added)}-${this.nameOf(dropped)}`;
    return { picks, stages: [sweep, { name, turns: [...sweep.turns, ...added], ifPlanned }] };
  }

  /** These turns, through all the hours, with the harmless ones tried before and after each. */
  private withSweeps(turns: Turn[], picks: Card[]): Rescue {
    const firstWait = turns.find(({ is }) => is === 'wait');
    const others = this.waits.filter((wait) => !turns.includes(wait));
    const from = firstWait ? firstWait.hours.from - 1 : Math.max(0, ...turns.map(({ hours }) => hours.from));
    const all = [
      ...others.filter(({ hours }) => hours.from <= from),
      ...turns,
      ...others.filter(({ hours }) => hours.from > from),
    ];
    let hour = 0;
    const stages = all.flatMap((turn) => {
      if (turn.is === 'wait') hour = turn.hour;
      return [this.alone(turn), this.sweep(hour)];
    });
    return { picks, stages: [this.sweep(0), ...stages] };
  }

  private sweep(hour: number): Stage {
    const isOpen = ({ hours }: Turn) => hours.from <= hour && hour <= hours.to;
    const stage = this.sweeps.get(hour) ?? { name: `hour ${hour}`, turns: [...this.harmless].filter(isOpen) };
    this.sweeps.set(hour, stage);
    return stage;
  }

  private alone(turn: Turn): Stage {
    return { name: this.nameOf([turn]), turns: [turn] };
  }

  private nameOf(turns: Turn[]): string {
    return turns.map((turn) => this.names.get(turn)).join();
  }
}

/** The winning play's own picks go without saying, so those are left out first, and all at once. */
function fewestPicks(found: Route, planned: Route, works: (picks: Card[]) => boolean): Card[] {
  const news = found.picks.filter((card) => !planned.picks.includes(card));
  return fewest(news.length < found.picks.length && !works(news) ? found.picks : news, works);
}

function fewest<T>(
  items: T[],
  works: (rest: T[]) => boolean,
  isKept: (item: T) => boolean = () => false,
): T[] {
  let needed = items;
  for (const item of items.toReversed()) {
    const rest = needed.filter((other) => other !== item);
    if (!isKept(item) && works(rest)) needed = rest;
  }
  return needed;
}
