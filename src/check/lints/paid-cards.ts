// Players count the actions spent by the hourglasses on the cards that they have read.
import { logicOf, sourcesOn } from '../../model/logic/index.js';
import { keyOf } from '../../prove/graph/graph.js';
import type { Prover } from '../../prove/prover.js';
import { type Finding, relatedTo } from '../finding.js';
import { nameOf } from '../phrases.js';
import { findPlay } from './plays.js';

export function paidCardFree(prover: Prover): Finding[] {
  const { kase } = prover;
  const logic = logicOf(kase);
  return logic.cards.flatMap(({ id, price }): Finding | [] => {
    const sources = price.actions > 0 ? sourcesOn(logic, { card: id }, 'take', 'choose') : [];
    const play = sources.length > 0 && findPlay(prover, [keyOf.read(id)], { neverPaid: [id] });
    if (!play) return [];
    return {
      code: 'paid-card-free',
      subject: id,
      path: ['cost'],
      message: `${nameOf(kase, { id })} has a cost but can be had for free, and then the hourglasses on the table count more actions than were spent.`,
      play,
      related: relatedTo(kase, sources),
      hint: 'Set its "cost" to 0, or "open" it so that players pay for it.',
    };
  });
}

export function paidCardDiscarded(prover: Prover): Finding[] {
  const { kase } = prover;
  const logic = logicOf(kase);
  return logic.cards.flatMap(({ id, price }): Finding | [] => {
    const sources = price.actions > 0 ? sourcesOn(logic, { card: id }, 'discard') : [];
    // A discarded card cannot be read, so a play with both has read it first.
    const play = sources.length > 0 && findPlay(prover, [keyOf.read(id), keyOf.discarded(id)]);
    if (!play) return [];
    return {
      code: 'paid-card-discarded',
      subject: id,
      path: ['cost'],
      message: `${nameOf(kase, { id })} can be discarded after it was read, and then the hourglasses on the table count fewer actions than were spent.`,
      play,
      related: relatedTo(kase, sources),
      hint: `Discard it only while it is unread, in a branch with "if: not ${id}", or lock it instead.`,
    };
  });
}
