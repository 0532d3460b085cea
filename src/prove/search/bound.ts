// Step 4 at each state: give up when even the landmarks cost more than players have.

import { NEVER, type Node } from '../graph/node.js';
import type { SearchSpace } from './space.js';
import type { Charge } from './tolls.js';

const actionsOf = (read: Node) => read.actions;
const visitsOf = (read: Node) => read.visits;
const bothOf = (read: Node) => read.actions + read.visits;

/**
 * The least that any play must still pay towards par, or NEVER if the actions, hours and discs that
 * are left cannot be enough. The landmarks of the goal must have been found.
 */
export function leastCost(space: SearchSpace): number {
  const { net, position } = space;
  const actions = net.hasBudget ? totalOf(chargesFor(space, actionsOf)) : 0;
  if (actions > position.actions) return NEVER;
  if (!net.hasVisits) return actions;

  const visits = chargesFor(space, visitsOf);
  if (!visits) return NEVER;
  const extra = net.hasClock ? extraVisits(space, visits) : 0;
  const apart = Math.min(NEVER, actions + visits.length + extra);
  return net.hasBudget ? Math.max(apart, totalOf(chargesFor(space, bothOf))) : apart;
}

/** Whether the tokens that players have, or can still gain, are enough for what every play must pay. */
export function canPayTokens(space: SearchSpace): boolean {
  const { net, relaxation, slice } = space;
  return net.currencies.every((counter) => {
    if (!slice.isFeared(counter.less)) return true;
    const priceOf = (read: Node) => read.price.find((part) => part.counter === counter)?.amount ?? 0;
    return totalOf(chargesFor(space, priceOf)) <= relaxation.swings.of(counter).most;
  });
}

function chargesFor({ tolls }: SearchSpace, tollOf: (read: Node) => number): Charge[] | null {
  tolls.set(tollOf);
  return tolls.charges();
}

function totalOf(charges: Charge[] | null): number {
  return charges ? charges.reduce((sum, charge) => sum + charge.cost, 0) : NEVER;
}

/**
 * Gives each visit the first free hour that suits it, the most urgent first, which fits as many as
 * can be fitted. The others need discs in time, and fetching discs may take a visit of its own.
 */
function extraVisits(space: SearchSpace, visits: Charge[]): number {
  const { position } = space;
  const taken = new Uint8Array(space.net.lastHour + 1);
  if (position.visited) taken[position.hour] = 1;
  let short = -position.discs;
  let extra = 0;
  for (const visit of visits.sort((a, b) => a.to - b.to)) {
    let hour = visit.from;
    while (hour <= visit.to && taken[hour]) hour++;
    if (hour <= visit.to) {
      taken[hour] = 1;
    } else if (++short > 0) {
      const { onTheWay, inAll } = gainsBy(space, visit.to);
      if (short > inAll) return NEVER;
      if (short > onTheWay) extra = 1;
    }
  }
  return extra;
}

/** The discs that can be had by an hour: in all, and with no visit beyond those that are counted. */
function gainsBy({ net, relaxation, tolls }: SearchSpace, hour: number): { onTheWay: number; inAll: number } {
  const gains = { onTheWay: 0, inAll: 0 };
  for (const giver of net.discs.more.causes) {
    if (!relaxation.canHappen(giver, hour)) continue;
    gains.inAll += giver.discs;
    if (tolls.free[giver.id]) gains.onTheWay += giver.discs;
  }
  return gains;
}
