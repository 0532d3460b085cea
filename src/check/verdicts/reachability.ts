// Which cards no play can read, and the findings that say why.
import { type CardLogic, logicOf } from '../../model/logic/index.js';
import type { OnProgress } from '../../prove/analysis.js';
import { keyOf } from '../../prove/graph/graph.js';
import type { Prover } from '../../prove/prover.js';
import { findBlockers, lostThrough } from '../../prove/reasons/blockers.js';
import type { Finding } from '../finding.js';
import { listOf, nameOf } from '../phrases.js';
import { whyBlocked } from './why-unreachable.js';

export interface Reachability {
  reachable: CardLogic[];
  unreachable: CardLogic[];
  undecided: CardLogic[];
}

/** A first, short try for every card, so that one hard card cannot use up the states of the rest. */
const SHARE_OF_FIRST_TRY = 50;

export function sortCards(prover: Prover, onProgress: OnProgress): Reachability {
  const cards = logicOf(prover.kase).cards.slice(prover.kase.earlierPersons.length);
  const verdicts = new Map<CardLogic, boolean>();
  const settleLosses = () => {
    const lost = cards.filter((card) => verdicts.get(card) === false);
    const open = cards.filter((card) => !verdicts.has(card));
    for (const card of lostThrough(prover.space, lost, open)) {
      verdicts.set(card, false);
      prover.knowUnreachable([keyOf.read(card.id)]);
    }
  };
  settleLosses();
  for (const states of [Math.ceil(prover.limit / SHARE_OF_FIRST_TRY), prover.limit]) {
    for (const card of cards) {
      if (verdicts.has(card)) continue;
      onProgress('reachability', verdicts.size, cards.length);
      const verdict = prover.isReachable([keyOf.read(card.id)], states);
      if (verdict !== 'undecided') verdicts.set(card, verdict);
      if (verdict === false) settleLosses();
    }
  }
  const those = (verdict?: boolean) => cards.filter((card) => verdicts.get(card) === verdict);
  return { reachable: those(true), unreachable: those(false), undecided: those(undefined) };
}

export function unreachableCards(prover: Prover, unreachable: CardLogic[]): Finding[] {
  if (unreachable.length === 0) return [];
  return findBlockers(prover.space, unreachable).map((blocker) => {
    const { text, hint } = whyBlocked(prover, blocker);
    const others = listOf(
      blocker.dependants.map((one) => nameOf(prover.kase, one)),
      'and',
      Number.POSITIVE_INFINITY,
    );
    const message = `${nameOf(prover.kase, blocker.card)} ${text}.${others && ` Lost with it: ${others}.`}`;
    return { code: 'unreachable-card', subject: blocker.card.id, path: [], message, hint };
  });
}
