// Written stop cards, each of which lies just before a card or a location's first card.
import { quote } from '../../../parse/findings.js';
import { parsePin } from '../../../parse/names.js';
import type { Scalar } from '../../../parse/yaml/value.js';
import { referenceIn } from '../../names/names.js';
import { scalarIn } from '../../schema/fields.js';
import type { Context } from '../context.js';
import { type Draft, howToDrop } from './drafts.js';

/** The cards of each deck (`8.`) and stack (`1-B`), top first. */
export type Piles = Map<string, Draft[]>;

interface Cover {
  stop: Draft;
  typed: Scalar;
  target: Draft;
}

/** Moves each stop card to its place. Call `checkPlaces` once the pins have had their say. */
export function layStops(piles: Piles, context: Context): { checkPlaces(): void } {
  const covers = findCovers(piles, context);
  const moved = new Set(covers.map((cover) => cover.stop));
  const lyingOn = new Map<Draft, Draft[]>();
  for (const { stop, target } of covers) {
    if (!lyingOn.has(target)) lyingOn.set(target, []);
    lyingOn.get(target)?.push(stop);
  }
  for (const [pile, cards] of piles) {
    // Built from the bottom up, so that a stop card on a stop card needs no recursion.
    const waiting = cards.filter((card) => !moved.has(card));
    const laid: Draft[] = [];
    for (let card = waiting.pop(); card; card = waiting.pop()) {
      laid.push(card);
      waiting.push(...(lyingOn.get(card) ?? []));
    }
    piles.set(pile, laid.reverse());
  }
  const laid = new Set([...piles.values()].flat());
  const circular = covers.find((cover) => !laid.has(cover.stop));
  if (circular)
    refuse(
      circular,
      'Stop cards cannot lie on themselves, or on each other in a circle.',
      'Name the card that it hides.',
      context,
    );
  return {
    checkPlaces() {
      for (const cover of covers)
        if (lyingOn.get(cover.target)?.at(-1) === cover.stop) checkPlace(cover, context);
    },
  };
}

function findCovers(piles: Piles, context: Context): Cover[] {
  const covers: Cover[] = [];
  for (const stop of context.drafts) {
    const typed = scalarIn(stop.keys, 'before');
    if (!typed || stop.kind !== 'stop') continue;
    const target = findTarget(typed, piles, context);
    if (!target || target.doubtful || stop.doubtful) stop.doubtful = true;
    else if (target.deck === stop.deck) covers.push({ stop, typed, target });
    else {
      const hint =
        target.deck === undefined
          ? `${howToDrop(stop, 'deck')}.`
          : `Give the stop card "deck: ${target.deck}".`;
      refuse(
        { stop, typed },
        `${quote(stop.title)} cannot lie on ${quote(target.title)}, which is in another pile.`,
        hint,
        context,
      );
    }
  }
  return covers;
}

function findTarget(typed: Scalar, piles: Piles, { names, findings }: Context): Draft | undefined {
  const named = names.find(referenceIn(typed), 'before', ['card', 'location']);
  if (!named) return undefined;
  if (named.type === 'card' && 'written' in named.card) return named.card as Draft;
  const first =
    named.type === 'location'
      ? [...piles.values()].flat().find((card) => card.location === named.id)
      : undefined;
  if (!first && !names.numbersUnsure) {
    findings.report(
      'wrong-target',
      typed,
      `${quote(named.id)} has no card in this case for a stop card to lie on.`,
      {
        hint: 'Name a card of this case, or a location that has cards.',
      },
    );
  }
  return first;
}

function refuse(
  { stop, typed }: Omit<Cover, 'target'>,
  message: string,
  hint: string,
  context: Context,
): void {
  context.findings.report('wrong-target', typed, message, { hint });
  stop.doubtful = true;
}

function checkPlace({ stop, typed, target }: Cover, { findings }: Context): void {
  if ((parsePin(stop.number)?.place ?? 0) + 1 === parsePin(target.number)?.place) return;
  const message = `Pinned numbers part this stop card (${stop.number}) from ${quote(target.title)} (${target.number}).`;
  findings.report('ignored-key', typed, message, {
    hint: 'Pin the two to neighbouring numbers, or remove the pins.',
  });
}
