// What the card templates are given. All of it comes from the runtime's two allow-lists.
import type { Card, Case, Inline } from '../../../model/bundle.js';
import { inInvestigation, isLookUp } from '../../../model/cards.js';
import { pageAddress } from '../../../model/pages.js';
import { plainText } from '../../../model/text.js';
import { say } from '../../../model/words.js';
import { hiddenSide, type VisibleSide, visibleSide } from '../../../runtime/faces.js';
import { qrCodeFor } from './qr.js';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** `Object C`, or just `Clue`. */
export function kindName(kase: Case, { kind, label }: Pick<Card, 'kind' | 'label'>): string {
  return label === undefined ? say(kase, kind) : say(kase, 'labelled', { kind: say(kase, kind), label });
}

export function isQrCard(card: Card): card is Card & { kind: 'questions' | 'answers' } {
  return card.kind === 'questions' || card.kind === 'answers';
}

export function printedVisibleSide(kase: Case, card: Card) {
  const side = visibleSide(kase, card);
  const [deck = ''] = side.number.split('.');
  return {
    ...side,
    deck,
    imageAlt: undefined,
    lookUp: isLookUp(card),
    name: side.top && side.kind === 'clue' ? say(kase, 'deck', { number: deck }) : kindName(kase, side),
    // A stop card is never turned over, so it must say here what it is for.
    caption: captionBesideName(side) ?? (side.kind === 'stop' ? [say(kase, 'stopText')] : undefined),
    exit: side.exit === undefined ? undefined : say(kase, 'exit', { exit: side.exit }),
    turnable: inInvestigation(side) && !side.top && side.kind !== 'person',
  };
}

export function printedHiddenSide(kase: Case, card: Card) {
  const visible = visibleSide(kase, card);
  const side = hiddenSide(card);
  const isPerson = card.kind === 'person';
  return {
    ...side,
    imageAlt: undefined,
    data: undefined,
    number: visible.number,
    kind: visible.kind,
    cost: visible.cost,
    note: noteFor(kase, visible, side.title),
    // A person lies with this side up all through the game, so it repeats what the other side shows.
    image: side.image ?? (isPerson ? visible.image : undefined),
    caption: isPerson ? captionBesideName(visible) : undefined,
    letters: side.letters && letterGrid(kase, side.letters),
    stars: card.kind === 'help' ? 1 : Math.max(0, side.stars ?? 0),
    qr: qrPart(kase, card),
  };
}

/** A person in a deck has their title as a caption too, and once is enough. */
function captionBesideName({ caption, title }: VisibleSide): Inline[] | undefined {
  return caption && plainText(caption) === title ? undefined : caption;
}

/** Instructions name cards by their visible side, so players must still know one that lies face up. */
function noteFor(kase: Case, side: VisibleSide, title: string): string {
  const name = side.kind === 'clue' ? undefined : kindName(kase, side);
  return [side.location ?? name, side.time]
    .filter((part) => part !== undefined && part !== title)
    .join(' · ');
}

/** A person outlasts one case, so where it can the grid is the same for every labyrinth. */
function letterGrid(kase: Case, filled: string[]): { letter: string; filled: boolean }[] {
  const junctions = kase.accusation?.labyrinth.junctions ?? [];
  const inLabyrinth = junctions.flatMap(({ branches }) => branches.map(({ letter }) => letter));
  const letters = filled.every((letter) => ALPHABET.includes(letter))
    ? ALPHABET
    : [...new Set([...filled, ...inLabyrinth])].sort();
  return letters.map((letter) => ({ letter, filled: filled.includes(letter) }));
}

/** The code is on the hidden side, so that nobody can scan the answers while the card lies face down. */
function qrPart(kase: Case, card: Card) {
  const address = isQrCard(card) ? pageAddress(kase, card.kind) : undefined;
  if (address === undefined) return undefined;
  const invitation = say(kase, card.kind === 'questions' ? 'scanQuestions' : 'scanAnswers');
  // The designer's own words take the place of ours, which leaves more room for them.
  return { ...qrCodeFor(address), address, invitation: card.text.length === 0 ? invitation : undefined };
}
