// Step 4 at each state: give up when even the landmarks cost more than players have.

import { NEVER, type Node } from '../graph/node.js';
import type { Engine } from './engine.js';
import type { Charge } from './landmarks.js';

const actionsOf = (read: Node) => read.actions;
const visitsOf = (read: Node) => read.visits;
const bothOf = (read: Node) => read.actions + read.visits;

/**
 * The least that any play must still pay towards par, or NEVER if the actions, hours and discs that
 * are left cannot be enough. The needs of the goal must have been found.
 */
export function leastCost(engine: Engine): number {
  const { net, position } = engine;
  const actions = net.kase.actions === null ? 0 : totalOf(chargesFor(engine, actionsOf));
  if (actions > position.actions) return NEVER;
  if (net.kase.locations.length === 0) return actions;

  const visits = chargesFor(engine, visitsOf);
  if (!visits) return NEVER;
  const extra = net.hasClock ? extraVisits(engine, visits) : 0;
  const apart = Math.min(NEVER, actions + visits.length + extra);
  return net.kase.actions === null ? apart : Math.max(apart, totalOf(chargesFor(engine, bothOf)));
}

function chargesFor({ landmarks }: Engine, tollOf: (read: Node) => number): Charge[] | null {
  landmarks.setTolls(tollOf);
  return landmarks.charges();
}

function totalOf(charges: Charge[] | null): number {
  return charges ? charges.reduce((sum, charge) => sum + charge.cost, 0) : NEVER;
}

/**
 * Gives each visit the first free hour that suits it, the most urgent first, which fits as many as
 * can be fitted. The others need discs in time, and fetching discs may take a visit of its own.
 */
function extraVisits(engine: Engine, visits: Charge[]): number {
  const { position } = engine;
  const taken = new Uint8Array(engine.net.lastHour + 1);
  if (position.visited) taken[position.hour] = 1;
  let short = -position.discs;
  let extra = 0;
  for (const visit of visits.sort((a, b) => a.to - b.to)) {
    let hour = visit.from;
    while (hour <= visit.to && taken[hour]) hour++;
    if (hour <= visit.to) {
      taken[hour] = 1;
    } else if (++short > 0) {
      const { onTheWay, inAll } = gainsBy(engine, visit.to);
      if (short > inAll) return NEVER;
      if (short > onTheWay) extra = 1;
    }
  }
  return extra;
}

/** The discs that can be had by an hour: in all, and with no visit beyond those that are counted. */
function gainsBy({ net, relaxation }: Engine, hour: number): { onTheWay: number; inAll: number } {
  const gains = { onTheWay: 0, inAll: 0 };
  for (const giver of net.discs.causes) {
    if (!relaxation.canHappen(giver, hour)) continue;
    gains.inAll += giver.gain;
    if (giver.free) gains.onTheWay += giver.gain;
  }
  return gains;
}
