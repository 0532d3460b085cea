// A lower bound on the actions of every play, in a form that can be told: so many on each group of cards.
import type { LowerBound } from '../engine.js';
import { actionsOf } from './model/turns.js';
import type { Plays } from './plays.js';

export function lowerBoundOf(plays: Plays): LowerBound | undefined {
  const costs = plays.countCosts();
  const cores = costs.coresOf(actionsOf);
  if (!cores.minimise([], Infinity)) return undefined;
  let parts: LowerBound['parts'] = [];
  // Cores that share a card are told as one group.
  for (const { givens, weight } of cores.found) {
    const turns = costs.ways.filter(({ lit }) => givens.includes(lit)).map(({ turn }) => turn);
    const cards = turns.flatMap((turn) => (turn.is === 'read' ? [turn.card.logic.id] : []));
    const joined = parts.filter((part) => part.cards.some((id) => cards.includes(id)));
    const merged = {
      cards: [...new Set([...joined.flatMap((part) => part.cards), ...cards])],
      need: joined.reduce((sum, { need }) => sum + need, weight),
    };
    parts = [...parts.filter((part) => !joined.includes(part)), merged];
  }
  const places = new Map(plays.question.rules.logic.cards.map(({ id }, place) => [id, place]));
  const bySource = (a: string, b: string) => places.get(a)! - places.get(b)!;
  for (const { cards } of parts) cards.sort(bySource);
  return { total: cores.bound, parts: parts.sort((a, b) => bySource(a.cards[0]!, b.cards[0]!)) };
}
