// How instructions refer to things: only by what players can see before they read a card.
import type { Card, Case, Inline, Location } from '../../model/bundle.js';
import { indexOf } from '../../model/cards.js';
import { type Price, tokenOf } from '../../model/logic/index.js';
import { sayTokens, titleOfToken } from '../../model/tokens.js';
import { say, sayInline, sayList } from '../../model/words.js';

export interface Wording {
  kase: Case;
  /** By fact: a number, or the letter of a carried fact. */
  marks: Map<string, number | string>;
}

/** A card that players know by sight: `card 8.3`, `Object C`, or a person's name. */
export function cardName(kase: Case, card: Card): Inline[] {
  const { number, label } = card;
  if (card.kind === 'person') return [{ type: 'mention', of: 'person', text: card.title, number }];
  const mention = (text: string): Inline[] => [{ type: 'mention', of: 'card', text, number }];
  if (label === undefined) return sayInline(kase, 'card', { number: mention(number) });
  return mention(say(kase, 'labelled', { kind: say(kase, card.kind), label }));
}

/** A card that players must find in the box, which is sorted by number: `Object C (1-B4)`. */
export function cardToFind(kase: Case, card: Card): Inline[] {
  const name = cardName(kase, card);
  return card.label === undefined ? name : sayInline(kase, 'numbered', { name, number: card.number });
}

export function cardList(kase: Case, cards: Card[]): Inline[] {
  return sayList(
    kase,
    cards.map((card) => cardToFind(kase, card)),
  );
}

export function deckList(kase: Case, decks: number[]): Inline[] {
  return sayList(
    kase,
    decks.map(String).map((number) => [{ type: 'mention', of: 'deck', text: number, number }]),
  );
}

export function locationName(location: Location): Inline[] {
  return [{ type: 'mention', of: 'location', text: location.title }];
}

/** The numbers of a location's cards, with runs shortened: `1-B3 to 1-B6 and 1-B9`. */
export function locationNumbers(kase: Case, location: Location): Inline[] {
  const runs: string[][] = [];
  for (const { number } of location.cards.map((id) => indexOf(kase).card(id))) {
    const run = runs.at(-1);
    if (run && number === nextNumber(run.at(-1) ?? '')) run.push(number);
    else runs.push([number]);
  }
  const parts = runs.flatMap((run) =>
    run.length > 2 ? [say(kase, 'numberSpan', { from: run[0] ?? '', to: run.at(-1) ?? '' })] : run,
  );
  return sayList(
    kase,
    parts.map((part) => [part]),
  );
}

function nextNumber(number: string): string {
  return number.replace(/\d+$/, (place) => String(Number(place) + 1));
}

export function markName({ kase, marks }: Wording, fact: string): Inline[] {
  const mark = marks.get(fact) ?? 0;
  return sayInline(kase, typeof mark === 'string' ? 'packMark' : 'mark', { mark });
}

export function tokenCount(kase: Case, { counter, amount }: Price['tokens'][number]): Inline[] {
  return sayTokens(kase, titleOfToken(kase, tokenOf(counter)), amount);
}

export function priceOf(kase: Case, { tokens }: Price): Inline[] {
  return sayInline(kase, 'pay', {
    tokens: sayList(
      kase,
      tokens.map((one) => tokenCount(kase, one)),
    ),
  });
}
