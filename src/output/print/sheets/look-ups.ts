// The look-up index: from each code and pair to a numbered paragraph, and from there to a card or a miss.
import { Dice } from '../../../labyrinth/design/dice.js';
import type { Block, Card, Case, Inline } from '../../../model/bundle.js';
import { byNumber, indexOf } from '../../../model/cards.js';
import { foldCode } from '../../../model/names.js';
import { say, sayInline } from '../../../model/words.js';
import { replyToMiss } from '../../../runtime/look-ups.js';
import { numberOf, type Part, paragraph, type Section } from '../booklet.js';
import { PAPERS, type PrintOptions } from '../options.js';
import { decoyCodes } from './decoy-codes.js';
import { decoyPairs, inOrder, type Pair } from './decoys.js';

/** A line of the index, and the paragraph to which it leads. No two share one, which would mark them as true. */
interface Entry {
  key: Inline[];
  /** What is found. */
  card?: Card;
  /** For a miss, the cards that have a reply of their own. */
  repliers?: Card[];
  /** The card whose reply this is. */
  replyOf?: Card;
}

/** Paragraphs start here, so that none is mistaken for a mark, a deck or an hour. */
const FIRST_PARAGRAPH = 101;
const SEED = 1;

/** The job for booklet.typ, or undefined if there is nothing to look up. */
export function lookUpsJob(kase: Case, options: PrintOptions) {
  const dice = new Dice(SEED);
  const [codes, pairs] = [codeEntries(kase, dice), pairEntries(kase, dice)];
  const all = dice.shuffled([...codes, ...pairs]);
  if (all.length === 0) return undefined;
  const numbers = new Map(all.map((entry, index) => [entry, FIRST_PARAGRAPH + index]));
  const replies = new Map(all.map((entry) => [entry.replyOf, numbers.get(entry) ?? 0]));
  const index = (entries: Entry[]): Part => ({
    kind: 'index',
    entries: entries.map((entry) => ({ key: entry.key, number: String(numbers.get(entry)) })),
  });
  const paragraphs = all.map((entry) => ({
    number: String(numbers.get(entry)),
    blocks: textOf(kase, entry, replies),
  }));
  const cost = kase.misses?.cost ?? 0;
  const price = cost > 0 ? [paragraph(say(kase, 'indexMissCost', { count: cost }))] : [];
  const sections: Section[] = [
    {
      heading: say(kase, 'indexMiss'),
      parts: [{ kind: 'prose', blocks: [{ type: 'quote', blocks: replyToMiss(kase) }] }, ...price],
    },
    {
      heading: say(kase, 'indexCodes'),
      parts: codes.length > 0 ? [paragraph(say(kase, 'indexCodesHint')), index(codes)] : [],
    },
    {
      heading: say(kase, 'indexPairs'),
      parts: pairs.length > 0 ? [paragraph(say(kase, 'indexPairsHint')), index(pairs)] : [],
    },
    {
      heading: say(kase, 'indexParagraphs'),
      onNewPage: true,
      parts: [paragraph(say(kase, 'indexParagraphsHint')), { kind: 'paragraphs', paragraphs }],
    },
  ];
  return {
    paper: PAPERS[options.paper],
    heading: say(kase, 'indexTitle'),
    case: kase.title,
    warning: say(kase, 'indexWarning'),
    sections: sections.filter(({ parts }) => parts.length > 0),
  };
}

function textOf(
  kase: Case,
  { card, repliers = [], replyOf }: Entry,
  replies: Map<Card | undefined, number>,
): Block[] {
  const line = (children: Inline[]): Block => ({ type: 'paragraph', children });
  if (card) return [line(sayInline(kase, 'indexFound', { card: [numberOf(card)] }))];
  const miss = line([say(kase, 'indexMissed')]);
  if (replyOf) return [...(replyOf.otherwise ?? []), miss];
  const pointers = repliers.map((one) => say(kase, 'indexSeeReply', { number: replies.get(one) ?? 0 }));
  return [pointers.length > 0 ? line([pointers.join(' ')]) : miss];
}

function codeEntries(kase: Case, dice: Dice): Entry[] {
  const cards = new Map(
    kase.cards.flatMap((card) => (card.code ?? []).map((code) => [foldCode(code), { code, card }] as const)),
  );
  const codes = [...cards.values()].map(({ code }) => code);
  const found = kase.cards.flatMap(({ code }) => (code ? [code] : []));
  const order = new Intl.Collator('en', { numeric: true });
  return [...codes, ...decoyCodes(kase, found, dice)]
    .sort((a, b) => order.compare(foldCode(a), foldCode(b)))
    .map((code) => ({ key: [code.toUpperCase()], card: cards.get(foldCode(code))?.card }));
}

/** By their lower number. A card with a reply of its own has one more entry, for any other partner. */
function pairEntries(kase: Case, dice: Dice): Entry[] {
  const cardOf = (id: string) => indexOf(kase).card(id);
  const found = new Map<Pair, Card>();
  for (const card of kase.cards)
    if (card.combine) found.set(inOrder(cardOf(card.combine[0]), cardOf(card.combine[1])), card);
  const pairs = [...found.keys(), ...decoyPairs(kase, [...found.keys()], dice)]
    .sort((a, b) => byNumber(a[0], b[0]) || byNumber(a[1], b[1]))
    .map((pair) => ({
      first: pair[0],
      key: [`${pair[0].number} + ${pair[1].number}`],
      card: found.get(pair),
      repliers: pair.filter(({ otherwise }) => otherwise),
    }));
  const others = [...kase.earlierPersons, ...kase.cards]
    .filter(({ otherwise }) => otherwise)
    .map((card) => ({
      first: card,
      key: [say(kase, 'indexAnyOther', { card: card.number })],
      replyOf: card,
    }));
  return [...pairs, ...others].sort((a, b) => byNumber(a.first, b.first));
}
