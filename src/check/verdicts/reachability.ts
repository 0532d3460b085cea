// Which cards no play can read, and the findings that say why.
import type { CardLogic } from '../../model/logic/index.js';
import type { OnProgress } from '../../prove/analysis.js';
import { keyOf } from '../../prove/graph/keys.js';
import type { Prover } from '../../prove/prover.js';
import { type Blocker, findBlockers, lostThrough } from '../../prove/reasons/root-causes.js';
import type { Finding } from '../finding.js';
import { listOf, nameOf } from '../phrases.js';
import type { Provers } from '../provers.js';
import { noteOnInheritances } from './heirs.js';
import type { Reason } from './shortages.js';
import { whyBlocked } from './why-unreachable.js';

export interface Reachability {
  reachable: CardLogic[];
  unreachable: CardLogic[];
  undecided: CardLogic[];
  /** The cards that are reachable under each prover's own inheritance. */
  reachableBy: Map<Prover, CardLogic[]>;
}

/** A first, short try for every card, so that one hard card cannot use up the states of the rest. */
const SHARE_OF_FIRST_TRY = 50;

export function sortCards(provers: Provers, onProgress: OnProgress = () => {}): Reachability {
  const cards = provers.logic.cards.slice(provers.kase.earlierPersons.length);
  const each = new Map(provers.all.map((prover) => [prover, verdictsOn(prover, cards, onProgress)]));
  const those = (verdict: boolean | 'undecided') =>
    cards.filter((card) => provers.some((prover) => each.get(prover)?.get(card) ?? 'undecided') === verdict);
  return {
    reachable: those(true),
    unreachable: those(false),
    undecided: those('undecided'),
    reachableBy: new Map([...each].map(([prover, own]) => [prover, cards.filter((card) => own.get(card))])),
  };
}

function verdictsOn(prover: Prover, cards: CardLogic[], onProgress: OnProgress): Map<CardLogic, boolean> {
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
  return verdicts;
}

/** The unreachable cards that are at fault themselves, as seen under the inheritance that reaches the most. */
export function blockersIn(provers: Provers, { unreachable, reachableBy }: Reachability) {
  const reach = (prover: Prover) => reachableBy.get(prover)?.length ?? 0;
  const prover = provers.all.reduce((best, other) => (reach(other) > reach(best) ? other : best));
  const why = (blocker: Blocker): Reason => {
    const { text, hint } = whyBlocked(prover, blocker);
    return { text, hint: hint + noteOnInheritances(provers) };
  };
  return { prover, why, blockers: unreachable.length > 0 ? findBlockers(prover.space, unreachable) : [] };
}

export function unreachableCards(provers: Provers, cards: Reachability): Finding[] {
  const { kase } = provers;
  const { blockers, why } = blockersIn(provers, cards);
  return blockers.map((blocker) => {
    const { text, hint } = why(blocker);
    const others = listOf(
      blocker.dependants.map((one) => nameOf(kase, one)),
      'and',
      Number.POSITIVE_INFINITY,
    );
    const message = `${nameOf(kase, blocker.card)} ${text}.${others && ` Lost with it: ${others}.`}`;
    return { code: 'unreachable-card', subject: blocker.card.id, path: [], message, hint };
  });
}
