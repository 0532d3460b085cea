// Says in a designer's words why a goal is out of reach. Each reason ends a sentence that starts
// with the name of what cannot be had.
import type { Case } from '../../model/bundle.js';
import { writeCondition } from '../../model/conditions.js';
import type { CardLogic } from '../../model/logic/index.js';
import { keyOf } from '../../prove/graph/graph.js';
import { type Goal, Prover } from '../../prove/prover.js';
import type { Blocker, ShutWay } from '../../prove/reasons/blockers.js';
import { impossibleChoice, obstaclesTo } from '../../prove/reasons/obstacles.js';
import { cardOfMove, describeObstacle, listCards, listOf, type Named, nameOf } from '../phrases.js';

export interface Reason {
  /** Such as "needs 26 actions, and the case has 24". */
  text: string;
  hint: string;
}

const PLENTY_OF_ACTIONS = 100_000;
/** An explanation is a courtesy, so it gets a small share of the states that a verdict does. */
const SHARE_OF_LIMIT = 20;

export function whyBlocked(prover: Prover, blocker: Blocker): Reason {
  const { card, cycle, shutWays } = blocker;
  if (blocker.isDiscardedAtSetup) {
    return {
      text: 'can never be read: it is discarded before the first move',
      hint: 'Discard it later, or not at all.',
    };
  }
  if (cycle) return inCycle(prover.kase, cycle);
  if (!shutWays) return whyOutOfReach(prover, [keyOf.read(card.id)]);
  const [first] = shutWays;
  if (!first) return neverDealt(card);
  const texts = new Set(shutWays.map((way) => describeShutWay(prover.kase, card, way)));
  return { text: `can never be read: ${[...texts].join('; ')}`, hint: SHUT_WAY_HINTS[first.why] };
}

function inCycle(kase: Case, cycle: Named[]): Reason {
  const steps = cycle.slice(1).map((one) => nameOf(kase, one));
  const chain = steps.length === 1 ? 'itself' : steps.join(', which needs ');
  return {
    text: `can never be read: it is in a cycle. It needs ${chain}`,
    hint: 'Break the cycle: drop a "requires", or let another card open one of these or teach what it needs.',
  };
}

function neverDealt(card: CardLogic): Reason {
  const stack = card.deck ?? card.location;
  const ways =
    stack === undefined
      ? `"take: ${card.id}" or "open: ${card.id}"`
      : `"open: ${stack}" or "take: ${card.id}"`;
  return {
    text: 'can never be read: nothing puts it in play',
    hint: `Add ${ways} to another card, or to "start".`,
  };
}

const SHUT_WAY_HINTS: Record<ShutWay['why'], string> = {
  lock: 'Change its "requires", or make sure that what it names can be had.',
  'dead-branch': 'Change the "if" of that branch, or put the card in play in another way.',
  'opened-late': 'Give it a later "time", or open it sooner.',
  'unlocked-late': 'Give it a later "time", or let players meet its "requires" sooner.',
};

function describeShutWay(kase: Case, card: CardLogic, way: ShutWay): string {
  const lock = `its lock "${card.guard ? writeCondition(card.guard) : ''}"`;
  if (way.why === 'lock') return `${lock} can never open`;
  if (way.why === 'dead-branch') return 'the branch that would put it in play never applies';
  const what = way.why === 'opened-late' ? 'it can be opened' : `${lock} can open`;
  return `its hour has passed before ${what}, which is at ${kase.hours[way.hour]} at the earliest`;
}

/** For an unreachable goal that has a way in: it costs too much, or its needs get in each other's way. */
export function whyOutOfReach(prover: Prover, goal: Goal): Reason {
  const { kase } = prover;
  const costFree = prover.reachCostFree(goal);
  if (costFree === true) return tooCostly(prover, goal);
  const nodes = prover.nodesOf(goal) ?? [];
  const choice = impossibleChoice(prover.space, nodes);
  if (choice?.kind === 'choice') {
    return {
      text: `needs both sides of a choice: ${listCards(kase, choice.options)}, offered by ${nameOf(kase, choice.owner)}`,
      hint: 'Offer the choice again on a later card, or let one of the options be enough.',
    };
  }
  const obstacles = new Set(obstaclesTo(prover.space, nodes).map((one) => describeObstacle(kase, one)));
  const because = obstacles.size > 0 ? `. In the way: ${listOf([...obstacles], 'and', 4)}` : '';
  return {
    text: `needs things that no single play has together${because}`,
    hint: 'Give players a second way to one of them, or change what stands in the way.',
  };
}

function tooCostly(prover: Prover, goal: Goal): Reason {
  const { kase } = prover;
  const route = kase.actions === null ? undefined : withBudget(prover, PLENTY_OF_ACTIONS).cheapest(goal);
  if (route?.play) return overBudget(prover, goal, route.play, route.par !== 'undecided');
  if (kase.hours.length === 0 || route?.reachable === 'undecided') {
    return {
      text: 'costs more than players have',
      hint: 'Make a card on the way cheaper, or give players more.',
    };
  }
  return {
    text: 'needs more visits than its hours and the discs allow',
    hint: 'Give a location card on the way a longer "time", or hand out a disc before then.',
  };
}

const variants = new WeakMap<Prover, Map<number, Prover>>();

/** A prover for the same case with another number of actions. */
function withBudget(prover: Prover, actions: number): Prover {
  const known = variants.get(prover) ?? new Map<number, Prover>();
  const limit = Math.ceil(prover.limit / SHARE_OF_LIMIT);
  const other = known.get(actions) ?? new Prover({ ...prover.kase, actions }, limit);
  variants.set(prover, known.set(actions, other));
  return other;
}

function overBudget(prover: Prover, goal: Goal, play: string[], isCheapest: boolean): Reason {
  const { kase } = prover;
  const paid = play
    .filter((move) => move.startsWith('read '))
    .map((move) => cardOfMove(kase, move)?.price.actions ?? 0);
  const actions = paid.reduce((sum, cost) => sum + cost, 0);
  const steps = play.map((move) => (move === 'wait' ? move : nameOf(kase, cardOfMove(kase, move))));
  const hint = `The cheapest route${isCheapest ? '' : ' found'}: ${steps.join(', ')}. Make one of these cheaper, or raise "actions".`;
  // With visits to pay too, the cheapest route need not be the one with the fewest actions.
  const isFewest = isCheapest && kase.locations.length === 0;
  // The last action cuts off effects, so a budget of just what the route pays may be one too few.
  const isEnough = isFewest ? withBudget(prover, actions).isReachable(goal) : 'undecided';
  if (isEnough === 'undecided')
    return { text: `needs more actions than the case's ${kase.actions}: one route takes ${actions}`, hint };
  if (isEnough) return { text: `needs ${actions} actions, and the case has ${kase.actions}`, hint };
  const budget = `needs ${actions + 1} actions, and the case has ${kase.actions}`;
  const route =
    actions === kase.actions ? 'the last action, and after that' : `${actions}, and after the last action`;
  return { text: `${budget}: its route pays ${route} nothing is opened, taken or read`, hint };
}
