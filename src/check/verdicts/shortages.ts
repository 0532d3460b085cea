// Which means a goal is short of: actions, visits, a token or time. Each is shown by a trial of the same
// case with plenty of it.
import type { Case } from '../../model/bundle.js';
import { type CardLogic, logicOf, sourcesOf, tokenCounter } from '../../model/logic/index.js';
import { type Goal, Prover } from '../../prove/prover.js';
import { mostCrowded, type Visits, visitsNeeded } from '../../prove/reasons/crowded-hours.js';
import { cardOfMove, listCards, listOf, nameOf, quote } from '../phrases.js';
import { countingArgument } from './counting.js';

export interface Reason {
  /** Such as "needs 26 actions, and the case has 24". */
  text: string;
  hint: string;
}

const PLENTY = 100_000;
/** An explanation is a courtesy, so it gets a small share of the states that a verdict does. */
const SHARE_OF_LIMIT = 20;

const trials = new WeakMap<Prover, Map<string, Prover>>();

/** A prover for the same case with some of its rules changed. */
export function trial(prover: Prover, changes: Partial<Case>): Prover {
  const { kase, limit, carried } = prover;
  const known = trials.get(prover) ?? new Map<string, Prover>();
  const key = JSON.stringify(Object.entries(changes));
  const other =
    known.get(key) ?? new Prover({ ...kase, ...changes }, Math.ceil(limit / SHARE_OF_LIMIT), { carried });
  trials.set(prover, known.set(key, other));
  return other;
}

function cardsPaidIn(kase: Case, play: string[], verb = /^read /): CardLogic[] {
  return play.flatMap((move) => (verb.test(move) && cardOfMove(kase, move)) || []);
}

/** For a goal that can be had in the cost-free game. */
export function tooCostly(prover: Prover, goal: Goal): Reason {
  const { kase } = prover;
  const route = kase.actions === null ? undefined : trial(prover, { actions: PLENTY }).cheapest(goal);
  if (route?.play) return overBudget(prover, goal, route.play, route.par !== 'undecided');
  if (kase.hours.length > 0 && route?.reachable !== 'undecided') return tooFewVisits(prover, goal);
  return {
    text: 'costs more than players have',
    hint: 'Make a card on the way cheaper, or give players more.',
  };
}

function overBudget(prover: Prover, goal: Goal, play: string[], isCheapest: boolean): Reason {
  const { kase } = prover;
  const paid = cardsPaidIn(kase, play).filter(({ price }) => price.actions > 0);
  const actions = paid.reduce((sum, { price }) => sum + price.actions, 0);
  const names = listOf(
    paid.map((card) => nameOf(kase, card)),
    'and',
    Number.POSITIVE_INFINITY,
  );
  const hint = `The cheapest route${isCheapest ? '' : ' found'} pays for ${names}. Make it cheaper, or raise "actions".`;
  // With visits to pay too, the cheapest route need not be the one with the fewest actions.
  const isFewest = isCheapest && kase.locations.length === 0;
  // The last action cuts off effects, so a budget of just what the route pays may be one too few.
  const isEnough = isFewest ? trial(prover, { actions }).isReachable(goal) : 'undecided';
  if (isEnough === 'undecided')
    return { text: `needs more actions than the case's ${kase.actions}: one route takes ${actions}`, hint };
  if (isEnough) {
    const count = countingArgument(trial(prover, { actions: PLENTY }), goal, actions);
    return {
      text: `needs ${actions} actions, and the case has ${kase.actions}${count ? `: ${count}` : ''}`,
      hint,
    };
  }
  const budget = `needs ${actions + 1} actions, and the case has ${kase.actions}`;
  const route =
    actions === kase.actions ? 'the last action, and after that' : `${actions}, and after the last action`;
  return { text: `${budget}: its route pays ${route} nothing is opened, taken or read`, hint };
}

function tooFewVisits(prover: Prover, goal: Goal): Reason {
  const { kase } = prover;
  const hint = 'Give one of these a longer "time", or hand out a disc before then.';
  const text = 'needs more visits than its hours and the discs allow';
  const needed = mostCrowded(visitsNeeded(prover.space, prover.nodesOf(goal) ?? []));
  if (needed) return { text: `${text}: ${describeCrowd(kase, needed)}`, hint };
  const rich = trial(prover, { actions: kase.actions && PLENTY, discs: { start: PLENTY, supply: PLENTY } });
  const cards = cardsPaidIn(kase, rich.cheapest(goal).play ?? []).filter(({ price }) => price.visits > 0);
  const crowd = mostCrowded(cards.map((card) => ({ cards: [card], from: 0, to: 0, ...card.time })));
  if (crowd) return { text: `${text}: on the shortest route, ${describeCrowd(kase, crowd)}`, hint };
  if (cards.length > 0) return { text: `${text}: the shortest route visits ${listCards(kase, cards)}`, hint };
  return { text, hint: hint.replace('one of these', 'a location card on the way') };
}

function describeCrowd(kase: Case, { cards, from, to }: Visits): string {
  const all = `${listCards(kase, cards)} ${cards.length === 2 ? 'both' : 'all'}`;
  if (from === to) return `${all} need hour ${kase.hours[from]}`;
  return `${all} need one of the ${to - from + 1} hours from ${kase.hours[from]} to ${kase.hours[to]}`;
}

export function endsTooSoon(prover: Prover, goal: Goal): Reason | undefined {
  const { kase } = prover;
  const { endsWhen } = logicOf(kase);
  if (!endsWhen || trial(prover, { endsWhen: undefined }).reachCostFree(goal) !== true) return undefined;
  return {
    text: `comes too late: on every way to it, "endsWhen: ${quote(kase, endsWhen)}" ends the investigation first`,
    hint: 'Change "endsWhen", or give players a way that does not set it off.',
  };
}

export function tooFewTokens(prover: Prover, goal: Goal): Reason | undefined {
  const { kase } = prover;
  for (const token of kase.tokens ?? []) {
    const tokens = kase.tokens?.map((one) =>
      one === token ? { ...one, start: PLENTY, supply: PLENTY } : one,
    );
    const discs = { start: PLENTY, supply: PLENTY };
    const { play } = trial(prover, { tokens, discs, actions: kase.actions && PLENTY }).cheapest(goal);
    if (!play) continue;
    const counter = tokenCounter(token.id);
    const priceOf = ({ price }: CardLogic) =>
      price.tokens.find((one) => one.counter === counter)?.amount ?? 0;
    const paid = cardsPaidIn(kase, play, /^(read|choose) /).filter((card) => priceOf(card) > 0);
    const total = paid.reduce((sum, card) => sum + priceOf(card), 0);
    const route = total > 0 ? `one route pays ${total}, for ${listCards(kase, paid)}. ` : '';
    const gains = sourcesOf(logicOf(kase), 'gain').filter((gain) => gain.counter === counter);
    const sources = listCards(kase, [...new Set(gains.map(({ owner }) => owner))]);
    const income = sources ? `more comes only from ${sources}, up to ${token.supply}` : 'nothing adds to it';
    return {
      text: `needs more ${token.id} than players can have: ${route}${route ? 'They' : 'they'} start with ${token.start}, and ${income}`,
      hint: `Lower a price or comparison on the way, or let players start with more ${token.id} or gain it sooner.`,
    };
  }
  return undefined;
}
