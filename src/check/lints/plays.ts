// Whether something that the sources allow ever happens in legal play. A lint stays silent unless a
// play is found, so a search that is cut short can lose a warning but never invent one.
import type { Card } from '../../model/bundle.js';
import { keyOf } from '../../prove/graph/graph.js';
import type { Goal, Prover, Terms } from '../../prove/prover.js';
import type { Site } from './lint.js';

/** A warning is not worth the effort that a verdict gets. */
const SHARE_OF_THE_LIMIT = 1 / 50;

/** A prover lasts for as long as its case's logic does, so an edit to text searches nothing again. */
const answers = new WeakMap<Prover, Map<string, string[] | undefined>>();

export function findPlay(prover: Prover, goal: Goal, terms: Terms = {}): string[] | undefined {
  const known = answers.get(prover) ?? new Map();
  answers.set(prover, known);
  const question = JSON.stringify([goal, terms]);
  if (!known.has(question)) known.set(question, search(prover, goal, terms));
  return known.get(question);
}

function search(prover: Prover, goal: Goal, terms: Terms): string[] | undefined {
  const states = Math.ceil(prover.limit * SHARE_OF_THE_LIMIT);
  const found = prover.engine.budget.within(states, () => prover.reach(goal, terms));
  return found !== 'undecided' && found.reachable === true ? found.play : undefined;
}

/** The first of these sites that discards the card in some play. */
export function findDiscard(
  prover: Prover,
  card: Card,
  sites: Site[],
): { site: Site; play: string[] } | undefined {
  for (const site of sites) {
    const play = findPlay(prover, [keyOfSite(site), keyOf.discarded(card.id)]);
    if (play) return { site, play };
  }
  return undefined;
}

function keyOfSite({ card, side }: Site): string {
  if (side) return keyOf.side(card?.id ?? null, side.index, side.isElse);
  return card ? keyOf.read(card.id) : keyOf.start;
}
