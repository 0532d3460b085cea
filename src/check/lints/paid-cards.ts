// Players count the actions spent by the hourglasses on the cards that they have read.
import { sourcesOn } from '../../model/logic/index.js';
import { keyOf } from '../../prove/graph/keys.js';
import { type Finding, relatedTo } from '../finding.js';
import { nameOf } from '../phrases.js';
import type { Provers } from '../provers.js';
import { findPlay } from './plays.js';

export function paidCardFree(provers: Provers): Finding[] {
  const { kase, logic } = provers;
  return logic.cards.flatMap(({ id, price }): Finding | [] => {
    const sources = price.actions > 0 ? sourcesOn(logic, { card: id }, 'take', 'choose') : [];
    const shown = sources.length > 0 && findPlay(provers, [keyOf.read(id)], { neverPaid: [id] });
    if (!shown) return [];
    return {
      code: 'paid-card-free',
      subject: id,
      path: ['cost'],
      message: `${nameOf(kase, { id })} has a cost but can be had for free, and then the hourglasses on the table count more actions than were spent.`,
      ...shown,
      related: relatedTo(kase, sources),
      hint: 'Set its "cost" to 0, or "open" it so that players pay for it.',
    };
  });
}

export function paidCardDiscarded(provers: Provers): Finding[] {
  const { kase, logic } = provers;
  return logic.cards.flatMap(({ id, price }): Finding | [] => {
    const sources = price.actions > 0 ? sourcesOn(logic, { card: id }, 'discard') : [];
    // A discarded card cannot be read, so a play with both has read it first.
    const shown = sources.length > 0 && findPlay(provers, [keyOf.read(id), keyOf.discarded(id)]);
    if (!shown) return [];
    return {
      code: 'paid-card-discarded',
      subject: id,
      path: ['cost'],
      message: `${nameOf(kase, { id })} can be discarded after it was read, and then the hourglasses on the table count fewer actions than were spent.`,
      ...shown,
      related: relatedTo(kase, sources),
      hint: `Discard it only while it is unread, in a branch with "if: not ${id}", or lock it instead.`,
      alike: {
        key: `discarded by ${sources.map(({ owner }) => owner?.id)}`,
        deed: 'be discarded in the same way',
      },
    };
  });
}
