// Cards that each need `not 3 of` the others, or that each need `temper < 3` and add one to it, work
// like cards that each pay one of three coins. With the coins in place of that lock, they need no order
// among themselves, and the solver can count them.
import type { Condition } from '../../../model/bundle.js';
import {
  type CardLogic,
  counterIn,
  type Logic,
  sourcesOf,
  sourcesOn,
  teachersOf,
  tokenCounter,
} from '../../../model/logic/index.js';
import { append } from './lists.js';
import { revealedBy } from './operations.js';

export interface Purse {
  /** How many of the cards can be read or chosen. */
  size: number;
  cards: CardLogic[];
  /** The parts of their guards that say no more than the purse does. */
  replaces: Condition[];
}

/** What one part of a card's guard says. Cards with a limit of the same name share it. */
interface Limit {
  name: string;
  size: number;
  /** How many things count towards it. If each card of the purse is one, nothing else does. */
  counted: number;
}

export function pursesIn(logic: Logic): Purse[] {
  const groups = new Map<string, (Limit & { card: CardLogic; part: Condition })[]>();
  for (const card of logic.cards) {
    for (const part of card.guard ? conjunctsIn(card.guard) : []) {
      const limit = limitByRivals(logic, card, part) ?? limitByToken(logic, card, part);
      if (limit) append(groups, limit.name, { ...limit, card, part });
    }
  }
  return [...groups.values()].flatMap((limits) => {
    const { size, counted } = limits[0]!;
    const cards = [...new Set(limits.map(({ card }) => card))];
    const isExact = counted === cards.length && cards.every((card) => isAlwaysPaid(logic, card));
    const replaces = isExact ? limits.map(({ part }) => part) : [];
    return cards.length > size && size > 0 ? [{ size, cards, replaces }] : [];
  });
}

export function conjunctsIn(guard: Condition): Condition[] {
  return 'all' in guard ? guard.all.flatMap(conjunctsIn) : [guard];
}

/** The list may name each rival by a fact that only it teaches, and may have the card itself in it. */
function limitByRivals(logic: Logic, card: CardLogic, part: Condition): Limit | undefined {
  if (!('not' in part && 'of' in part.not)) return undefined;
  const rivals = part.not.of.map((rival) => cardBehind(logic, rival));
  if (rivals.includes(undefined) || new Set(rivals).size < rivals.length) return undefined;
  const cards = [...new Set([card.id, ...rivals])].sort();
  return { name: `${part.not.atLeast} of ${cards}`, size: part.not.atLeast, counted: cards.length };
}

/** The card that has been read exactly when this holds. */
function cardBehind(logic: Logic, atom: Condition): string | undefined {
  if ('card' in atom) return sourcesOn(logic, atom, 'discard').length === 0 ? atom.card : undefined;
  if (!('fact' in atom) || logic.carry.includes(atom.fact)) return undefined;
  const [teacher, ...others] = teachersOf(logic, atom.fact);
  return others.length === 0 && !teacher?.side ? teacher?.owner?.id : undefined;
}

function limitByToken(logic: Logic, card: CardLogic, part: Condition): Limit | undefined {
  if (!('token' in part && part.sign.startsWith('<'))) return undefined;
  const counter = tokenCounter(part.token);
  const { start, supply } = counterIn(logic, counter)!;
  const tooMany = part.sign === '<' ? part.value : part.value + 1;
  const changes = sourcesOf(logic, 'gain', 'lose').filter((change) => change.counter === counter);
  const isPaid = logic.cards.some(({ price }) => price.tokens.some((paid) => paid.counter === counter));
  const addsOne = changes.some(({ owner, side, amount }) => owner === card && !side && amount === 1);
  if (!addsOne || isPaid || tooMany > supply || changes.some(({ op }) => op === 'lose')) return undefined;
  return { name: `${tooMany} ${counter}`, size: tooMany - start, counted: changes.length };
}

/** Nothing but a `read` or a `choose` reveals it. */
function isAlwaysPaid(logic: Logic, { id, kind }: CardLogic): boolean {
  const sources = sourcesOn(logic, { card: id }, 'take', 'open');
  return kind !== 'news' && kind !== 'person' && !sources.some((source) => revealedBy(source).includes(id));
}
