// Says in a designer's words why a goal is out of reach. Each reason ends a sentence that starts
// with the name of what cannot be had.
import type { Case } from '../../model/bundle.js';
import { atomsOf } from '../../model/conditions.js';
import { type CardLogic, logicOf, sourcesOn, teachersOf, tokenOf } from '../../model/logic/index.js';
import { keyOf } from '../../prove/graph/keys.js';
import type { Goal, Prover } from '../../prove/prover.js';
import type { Blocker } from '../../prove/reasons/root-causes.js';
import type { ShutWay } from '../../prove/reasons/shut-ways.js';
import { impossibleChoice, type Obstacle, obstaclesTo } from '../../prove/reasons/standing.js';
import { listCards, listOf, nameOf, nameToType, quote } from '../phrases.js';
import { endsTooSoon, type Reason, tooCostly, tooFewTokens, trial } from './shortages.js';
import { purseOf, quoteTest } from './tests.js';

export function whyBlocked(prover: Prover, blocker: Blocker): Reason {
  const { card, cycle, shutWays } = blocker;
  if (blocker.isDiscardedAtSetup) {
    return {
      text: 'can never be read: it is discarded before the first move',
      hint: 'Discard it later, or not at all.',
    };
  }
  if (cycle) return inCycle(prover.kase, cycle);
  if (!shutWays && isLateNews(prover, card)) return lateNews(prover.kase, card);
  if (!shutWays) return whyOutOfReach(prover, [keyOf.read(card.id)]);
  const [first] = shutWays;
  if (!first) return neverDealt(prover.kase, card);
  const texts = new Set(shutWays.map((way) => describeShutWay(prover.kase, card, way)));
  return { text: `can never be read: ${[...texts].join('; ')}`, hint: SHUT_WAY_HINTS[first.why] };
}

function isLateNews(prover: Prover, { id, kind, guard }: CardLogic): boolean {
  const isOnlyNews =
    kind === 'news' &&
    sourcesOn(logicOf(prover.kase), { card: id }, 'open', 'take', 'choose', 'discard').length === 0;
  return isOnlyNews && guard !== undefined && trial(prover, {}).reachCostFree([keyOf.read(id)]) === false;
}

function lateNews(kase: Case, { time, guard = { all: [] } }: CardLogic): Reason {
  return {
    text: `can never be read: in no play does its lock "${quote(kase, guard)}" hold as hour ${kase.hours[time?.from ?? 0]} begins`,
    hint: `News is tested once, before that hour's moves. ${SHUT_WAY_HINTS['unlocked-late']}`,
  };
}

function inCycle(kase: Case, cycle: CardLogic[]): Reason {
  const steps = cycle.slice(1).map((next, index) => {
    const key = keyThatNeeds(kase, cycle[index], next);
    const who = index > 0 ? (key ? `whose "${key}"` : 'which') : key ? `Its "${key}"` : 'It';
    return `${who} needs ${cycle.length === 2 ? 'the card itself' : nameOf(kase, next)}`;
  });
  const cure = cycle.some(({ lookUp }) => lookUp)
    ? 'change a "requires", "evidence" or "combine"'
    : 'drop a "requires"';
  return {
    text: `can never be read: it is in a cycle. ${steps.join(', ')}`,
    hint: `Break the cycle: ${cure}, or let another card open one of these or teach what it needs.`,
  };
}

/** A look-up can wait for a card in three ways, so the message says which, unless it is by its lock. */
function keyThatNeeds(kase: Case, card: CardLogic | undefined, other: CardLogic): string | undefined {
  const { pair = [], evidence = { all: [] } } = card?.lookUp ?? {};
  const teaches = (fact: string) => teachersOf(logicOf(kase), fact).some(({ owner }) => owner === other);
  if (atomsOf(evidence).some((atom) => ('card' in atom ? atom.card === other.id : teaches(atom.fact))))
    return 'evidence';
  return pair.some((id) => id === other.id) ? 'combine' : undefined;
}

function neverDealt(kase: Case, card: CardLogic): Reason {
  const name = nameToType(kase, card);
  const stack = card.deck ?? card.location;
  const ways =
    stack === undefined ? `"take: ${name}" or "open: ${name}"` : `"open: ${stack}" or "take: ${name}"`;
  return {
    text: 'can never be read: nothing puts it in play',
    hint: `Add ${ways} to another card, or to "start".`,
  };
}

const SHUT_WAY_HINTS: Record<ShutWay['why'], string> = {
  lock: 'Change its "requires", or make sure that what it names can be had.',
  price: 'Lower its "pay", or let players start with more of the token or gain some.',
  evidence: 'Change its "evidence", or make sure that what it names can be had.',
  pair: 'Change its "combine", or make sure that both cards can lie face up together.',
  'dead-branch': 'Change the "if" of that branch, or put the card in play in another way.',
  'opened-late': 'Give it a later "time", or open it sooner.',
  'unlocked-late': 'Give it a later "time", or let players meet its "requires" sooner.',
};

function describeShutWay(kase: Case, { guard, lookUp, price }: CardLogic, way: ShutWay): string {
  const lock = guard ? `its lock "${quote(kase, guard)}"` : 'its price';
  switch (way.why) {
    case 'lock':
      return `${lock} can never open`;
    case 'price':
      return `players never have enough ${tokenOf(way.counter)} to pay for it`;
    case 'evidence':
      return `players can never know how to find it, for want of "${quote(kase, lookUp?.evidence ?? { all: [] })}"`;
    case 'pair':
      return `${listCards(kase, lookUp?.pair ?? [])} never lie face up together`;
    case 'dead-branch':
      return 'the branch that would put it in play never applies';
    case 'opened-late':
      return tooLate(kase, way, ['it can be opened', 'can open it']);
    case 'unlocked-late':
      if (lookUp || price.tokens.length > 0)
        return tooLate(kase, way, ['it is available', 'makes it available']);
      return tooLate(kase, way, [`${lock} can open`, `can open ${lock}`]);
  }
}

function tooLate(
  kase: Case,
  { source, hour }: Extract<ShutWay, { hour: number }>,
  [alone, bySource]: string[],
): string {
  const event = source ? `${nameOf(kase, source)} ${bySource}` : alone;
  return `its hour has passed before ${event}, which is at ${kase.hours[hour]} at the earliest`;
}

/** For an unreachable goal that has a way in: it costs too much, or its needs get in each other's way. */
export function whyOutOfReach(prover: Prover, goal: Goal): Reason {
  const { kase, space } = prover;
  // It is asked of a prover of its own, since the verdict may have used up this one's states.
  const costFree = trial(prover, {}).reachCostFree(goal);
  if (costFree === true) return tooCostly(prover, goal);
  const nodes = prover.nodesOf(goal) ?? [];
  const choice = impossibleChoice(space, nodes);
  if (choice) {
    return {
      text: `needs both sides of a choice: ${listCards(kase, choice.options)}, offered by ${nameOf(kase, choice.owner)}`,
      hint: 'Offer the choice again on a later card, or let one of the options be enough.',
    };
  }
  const shortage = endsTooSoon(prover, goal) ?? tooFewTokens(prover, goal);
  if (shortage) return shortage;
  const obstacles = new Set(obstaclesTo(space, nodes).map((one) => describeObstacle(prover, one)));
  if (costFree === 'undecided' && obstacles.size === 0) return tooCostly(prover, goal);
  const because = obstacles.size > 0 ? `. In the way: ${listOf([...obstacles], 'and', 4)}` : '';
  return {
    text: `needs ${costFree ? 'more than players have, or ' : ''}things that no single play has together${because}`,
    hint: 'Give players a second way to one of them, or change what stands in the way.',
  };
}

/** An obstacle as a standing fact about the case. */
function describeObstacle({ kase, space }: Prover, obstacle: Obstacle): string {
  switch (obstacle.kind) {
    case 'choice':
      return `${nameOf(kase, obstacle.owner)} lets players have only one of ${listCards(kase, obstacle.options)}`;
    case 'discard':
      return `${nameOf(kase, obstacle.card)} is discarded${obstacle.by.length > 0 ? ` by ${listCards(kase, obstacle.by, 'or')}` : ''}`;
    case 'test': {
      const { guarded, name } = obstacle;
      const purse = guarded && purseOf(space.net.logic, guarded);
      if (!purse) return `${nameOf(kase, guarded)} depends on "${quoteTest(kase, guarded, name)}"`;
      return `their locks allow only ${purse.most} of ${listCards(kase, purse.cards)}`;
    }
    case 'branch':
      return `${nameOf(kase, obstacle.owner)} tests "${quote(kase, obstacle.test)}" only once`;
  }
}
