// Names the players who come to a case with certain inheritances.
import type { Case } from '../../model/bundle.js';
import { logicOf } from '../../model/logic/index.js';
import { carriedFactsTaught } from '../inheritances.js';
import { listOf } from '../phrases.js';
import type { Provers } from '../provers.js';

/** A carried fact, and whether players have it. */
type Trait = [fact: string, isKnown: boolean];

/**
 * Such as `Whoever learned "spared-ilka" in case 1`. It fits each of `some` and none of `others`, and
 * names only the facts that it takes to tell them apart.
 */
export function whoever(some: string[][], others: string[][], earlier: Case[]): string {
  const facts = [...new Set([...some, ...others].flat())];
  const fits = (traits: Trait[], set: string[]) =>
    traits.every(([fact, isKnown]) => set.includes(fact) === isKnown);
  const kinds: Trait[][] = [];
  for (const set of some) {
    if (kinds.some((traits) => fits(traits, set))) continue;
    let traits = facts.map((fact): Trait => [fact, set.includes(fact)]);
    for (const trait of traits) {
      const fewer = traits.filter((other) => other !== trait);
      if (!others.some((other) => fits(fewer, other))) traits = fewer;
    }
    kinds.push(traits);
  }
  const described = kinds.map((traits) => listOf(traits.map((trait) => describe(trait, earlier))));
  return `Whoever ${listOf(described, 'or', 4)}`;
}

function describe([fact, isKnown]: Trait, earlier: Case[]): string {
  const places = earlier
    .filter((kase) => carriedFactsTaught(logicOf(kase)).includes(fact))
    .map(({ place }) => `${place}`);
  return `${isKnown ? 'learned' : 'did not learn'} "${fact}" in case ${listOf(places, 'or')}`;
}

/** For the end of a hint about a card that no inheritance brings within reach. */
export function noteOnInheritances(provers: Provers): string {
  const tested = provers.logic.carry.filter((fact) => provers.isTested(fact));
  const sets = provers.all.map(({ carried }) => tested.filter((fact) => carried.includes(fact)));
  const named = sets.map((facts) => facts.map((fact) => `"${fact}"`).join(' with ') || 'nothing');
  const note = ` It stays out of reach whatever players carry in: ${listOf(named, 'or')}.`;
  return (sets.length > 1 ? note : '') + noteOnLostFacts(provers, tested);
}

/** For the end of a hint: those of some names that are carried facts, and that never come. */
export function noteOnLostFacts({ kase, logic, inheritances }: Provers, names: string[]): string {
  const never = (fact: string) => inheritances.sets.every((set) => !set.includes(fact));
  const lost = logic.carry.filter((fact) => names.includes(fact) && never(fact));
  if (lost.length === 0 || kase.place === 1 || !inheritances.isComplete) return '';
  const quoted = lost.map((fact) => `"${fact}"`);
  return ` No play of the earlier cases hands on ${listOf(quoted, 'or')}.`;
}
