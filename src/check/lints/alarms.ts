// Some questions are about the moment at which a card is revealed, which no goal can name. An alarm is
// a branch added to that card, which teaches a fact of its own: that fact is then a goal like any other.
import type { Card, Case, Condition } from '../../model/bundle.js';
import type { Source } from '../../model/logic/index.js';
import { keyOf } from '../../prove/graph/keys.js';
import type { Goal } from '../../prove/prover.js';

export interface Alarm {
  /** Alarms of one name teach the same fact. */
  name: string;
  /** The id of the card that it is on. */
  card: string | undefined;
  if: Condition;
}

export const ALWAYS: Condition = { all: [] };

/** No name of a designer's has a `#`. */
export const alarmFact = (name: string) => `#${name}`;
export const alarmGoal = (name: string): Goal => [keyOf.fact(alarmFact(name))];

/** The same game, with these alarms in it. One that is on no card is on the `start`. */
export function withAlarms(kase: Case, alarms: Alarm[]): Case {
  const byCard = new Map<string | undefined, Card['branches']>();
  for (const { name, card, if: test } of alarms) {
    byCard.set(card, [...(byCard.get(card) ?? []), { if: test, effects: { learn: [alarmFact(name)] } }]);
  }
  const armed = <S extends Case['start']>(script: S, id?: string): S => {
    const added = byCard.get(id);
    return added ? { ...script, branches: [...script.branches, ...added] } : script;
  };
  const facts = [...new Set(alarms.map(({ name }) => alarmFact(name)))].map((id) => ({ id }));
  const cards = kase.cards.map((card) => armed(card, card.id));
  return { ...kase, start: armed(kase.start), cards, facts: [...kase.facts, ...facts] };
}

/** What must hold, as its card is revealed, for an operation to be carried out. */
export function testOf(kase: Case, { owner, side }: Pick<Source, 'owner' | 'side'>): Condition {
  const test = side && (owner ? owner.branches[side.index] : kase.start.branches[side.index]?.if);
  return test && side.isElse ? { not: test } : (test ?? ALWAYS);
}
