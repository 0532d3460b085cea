import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import type { Card, Case } from '../../../model/bundle.js';
import { personsOf } from '../../../model/cards.js';
import { foldName } from '../../../model/names.js';
import { listed } from '../../../parse/findings.js';
import { findCard } from '../../../runtime/game.js';

/** The values of `--exit`, as the finale card for each person. */
export function readExits(kase: Case, values: string[]): Map<Card, Card> {
  const exits = new Map(values.map((value) => readExit(kase, value)));
  const culprit = [...exits.keys()].find(({ id }) => id === kase.solution.accusation?.culprit);
  const shared = [...exits].find(
    ([person, finale]) => culprit && person !== culprit && finale === exits.get(culprit),
  );
  if (shared) throw new UsageProblem(`${shared[0].title} cannot come out at the culprit's exit.`);
  return exits;
}

function readExit(kase: Case, value: string): [Card, Card] {
  const [, name, exit] = /^(.+)=(.+)$/.exec(value) ?? [];
  if (!name || !exit) throw new UsageProblem(`--exit takes a person, "=" and an exit, not "${value}".`);
  const person = findCard(kase, name.trim());
  if (person?.kind !== 'person') {
    const persons = personsOf(kase).map(({ id }) => id);
    throw new UsageProblem(`There is no person "${name}".`, `The persons are ${listed(persons)}.`);
  }
  const finales = kase.cards.filter((card) => card.kind === 'finale');
  const finale =
    finales.find((card) => card.exit === exit) ?? finales.find((card) => card.exit === foldName(exit));
  if (!finale) {
    const exits = finales.flatMap((card) => card.exit ?? []);
    throw new UsageProblem(
      `No finale card has the exit "${exit}".`,
      `The exits are ${listed(exits) || 'none'}.`,
    );
  }
  return [person, finale];
}
