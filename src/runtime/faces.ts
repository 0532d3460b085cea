// The two sides of a card. Both are allow-lists: a field reaches players only if it is named here.
import type { Block, Card, Case, Inline, Json, Kind } from '../model/bundle.js';
import { isTopCard, shownHours } from '../model/cards.js';
import { say } from '../model/words.js';

export interface VisibleSide {
  number: string;
  kind: Kind;
  label?: string;
  /** The top card of its deck. */
  top: boolean;
  /** Only a person's. */
  title?: string;
  caption?: Inline[];
  image?: string;
  imageAlt?: string;
  cost: number;
  /** What it takes in tokens. */
  price?: Inline[];
  lock?: Inline[];
  /** The location's title. */
  location?: string;
  district?: string;
  /** As printed: `9`, or `9 to 11`. */
  time?: string;
  exit?: string;
}

export interface HiddenSide<Data = Json> {
  title: string;
  text: Block[];
  image?: string;
  imageAlt?: string;
  emotion?: string;
  letters?: string[];
  instructions: Inline[][];
  stars?: number;
  data?: Data;
}

export function visibleSide(kase: Case, card: Card): VisibleSide {
  const location = kase.locations.find((one) => one.id === card.location);
  return withoutGaps({
    number: card.number,
    kind: card.kind,
    label: card.label,
    top: isTopCard(card),
    title: card.kind === 'person' ? card.title : undefined,
    caption: captionOf(card),
    image: card.frontImage,
    imageAlt: card.frontImageAlt,
    cost: card.cost,
    price: card.price,
    lock: card.lock,
    location: location?.title,
    district: location?.district,
    time: printedTime(kase, card),
    exit: card.exit,
  });
}

export function captionOf(card: Card): Inline[] | undefined {
  const titleIsCaption = card.deck !== undefined && !isTopCard(card);
  return card.front ?? (titleIsCaption ? [card.title] : undefined);
}

export function hiddenSide(card: Card): HiddenSide {
  const { title, text, image, imageAlt, emotion, letters, instructions, stars, data } = card;
  return withoutGaps({ title, text, image, imageAlt, emotion, letters, instructions, stars, data });
}

function printedTime(kase: Case, { time }: Card): string | undefined {
  if (!time) return undefined;
  const [from = '', to = ''] = [shownHours(kase)[time.from], shownHours(kase)[time.to]];
  return time.from === time.to ? from : say(kase, 'hourSpan', { from, to });
}

/** JSON has no `undefined`, and a view must be the same after a round trip through it. */
function withoutGaps<T extends object>(fields: T): T {
  // A plain loop, because a simulation makes this call for every card after every move.
  const kept: Partial<T> = {};
  for (const key in fields) if (fields[key] !== undefined) kept[key] = fields[key];
  return kept as T;
}
