// A card is revealed once, and never after it is discarded, so a `take` can come to nothing.
import type { Condition } from '../../model/bundle.js';
import { indexOf } from '../../model/cards.js';
import { type CardLogic, type Source, sourcesOf, sourcesOn } from '../../model/logic/index.js';
import { namesTested } from '../conditions.js';
import { type Finding, placeOf, relatedTo } from '../finding.js';
import { capitalised, listCards, nameOf } from '../phrases.js';
import type { Provers } from '../provers.js';
import { type Alarm, alarmFact, alarmGoal, testOf, withAlarms } from './alarms.js';
import { findPlay, isEverMet, keyOfSource } from './plays.js';

export interface DeadTake {
  source: Source<'take'>;
  id: string;
}

/** The `take`s that are carried out in some play, and in each of them find their card discarded. */
export function findDeadTakes(provers: Provers): DeadTake[] {
  const { kase, logic } = provers;
  const discardsOf = (id: string) => sourcesOn(logic, { card: id }, 'discard');
  const takes = sourcesOf(logic, 'take').flatMap((source) =>
    source.cards.filter((id) => discardsOf(id).length > 0).map((id) => ({ source, id })),
  );
  if (takes.length === 0) return [];
  const discards = [...new Set(takes.map(({ id }) => id))].flatMap((id) =>
    discardsOf(id).map(
      (source): Alarm => ({ name: `gone-${id}`, card: source.owner?.id, if: testOf(kase, source) }),
    ),
  );
  const inTime = takes.map(({ source, id }, index): Alarm => {
    // A card's own discards come before its takes, but after its branches are tested.
    const own = discardsOf(id).filter(({ owner }) => owner === source.owner);
    const spoilers: Condition[] = [{ fact: alarmFact(`gone-${id}`) }, ...own.map((one) => testOf(kase, one))];
    return {
      name: `in-time-${index}`,
      card: source.owner?.id,
      if: { all: [testOf(kase, source), { not: { any: spoilers } }] },
    };
  });
  const watched = provers.variant(withAlarms(kase, [...discards, ...inTime]));
  return takes.filter(
    ({ source }, index) =>
      isEverMet(watched, alarmGoal(`in-time-${index}`)) === false &&
      isEverMet(provers, [keyOfSource(source)]) === true,
  );
}

export function deadTake(provers: Provers): Finding[] {
  const { kase, logic } = provers;
  return findDeadTakes(provers).map(({ source, id }) => ({
    code: 'dead-take',
    ...placeOf(source),
    message: `${capitalised(nameOf(kase, source.owner))} takes ${nameOf(kase, { id })}, which is always discarded by then. A discarded card never comes back, so this "take" can never work.`,
    related: relatedTo(kase, sourcesOn(logic, { card: id }, 'discard')),
    hint: 'To give something back, take a second card that stands for it, and let the locks accept either.',
  }));
}

/** Such as the second of two questions that lead to the same shrug. */
export function paidCardIdle(provers: Provers): Finding[] {
  const { kase, logic } = provers;
  const suspects = logic.cards.filter((card) => isOnlyPointer(provers, card));
  if (suspects.length === 0) return [];
  const alarms = suspects.map((card): Alarm => {
    const isIdle = card.operations.map((operation): Condition => {
      const held = operation.op === 'take' ? operation.cards.map((id) => ({ card: id })) : [];
      return { any: [{ not: testOf(kase, { ...operation, owner: card }) }, { all: held }] };
    });
    const someApplies = {
      any: card.operations.map((operation) => testOf(kase, { ...operation, owner: card })),
    };
    return { name: card.id, card: card.id, if: { all: [...isIdle, someApplies] } };
  });
  const watched = provers.variant(withAlarms(kase, alarms));
  return suspects.flatMap((card): Finding | [] => {
    const shown = findPlay(watched, alarmGoal(card.id));
    if (shown?.play.at(-1) !== `read ${card.id}`) return [];
    const taken = [...new Set(card.operations.flatMap((one) => (one.op === 'take' ? one.cards : [])))];
    return {
      code: 'paid-card-idle',
      subject: card.id,
      path: ['take'],
      message: `Players can pay for ${nameOf(kase, card)} and get nothing: all it does is take ${listCards(kase, taken, 'or')}, which they may have read already.`,
      hint: 'A card is read only once. Put the reply in the text of each card, or use "combine" with an "otherwise".',
      alike: { key: `takes ${taken}`, deed: 'come to nothing in the same way' },
      ...shown,
    };
  });
}

/** It is paid for, and does nothing but take cards that can be had otherwise too. A visit has its own scene to tell. */
function isOnlyPointer({ kase, logic }: Provers, { id, price, operations }: CardLogic): boolean {
  const isPaid =
    price.actions > 0 ||
    price.tokens.length > 0 ||
    (price.visits > 0 && indexOf(kase).card(id).text.length === 0);
  if (!isPaid || operations.length === 0 || namesTested(logic).has(id)) return false;
  const hasOtherWay = (card: string) =>
    sourcesOn(logic, { card }, 'take', 'choose', 'open').some(({ owner }) => owner?.id !== id);
  return (
    operations.every(({ op }) => op === 'take') &&
    operations.some((one) => one.op === 'take' && one.cards.every(hasOtherWay))
  );
}
