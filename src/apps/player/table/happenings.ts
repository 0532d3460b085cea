// What a move did, in sentences. They come from comparing what players could see before and after it,
// so they tell only of what did happen, and nothing that is hidden.
import type { Case } from '../../../model/bundle.js';
import { shownHours } from '../../../model/cards.js';
import { plainText } from '../../../model/text.js';
import { say, sayList, type WordKey } from '../../../model/words.js';
import type { VisibleSide } from '../../../runtime/faces.js';
import type { CardView, PlayerView } from '../../../runtime/view.js';

export function happenings(kase: Case, before: PlayerView, after: PlayerView): string[] {
  const listed = (key: WordKey, slot: string, names: string[]) =>
    names.length > 0 && say(kase, key, { [slot]: listOf(kase, names) });
  const marks = added(marksOf(before), marksOf(after));
  const named = (number: string) => say(kase, 'card', { number });
  const sentences = [
    after.hour !== before.hour &&
      say(kase, 'screenHourBegins', { hour: shownHours(kase)[after.hours.indexOf(after.hour ?? '')] ?? '' }),
    listed(
      'screenGotMarks',
      'marks',
      marks.map((mark) => say(kase, 'mark', { mark })),
    ),
    listed('screenLaidOut', 'things', laidOutNames(kase, before, after)),
    listed('screenUnlocked', 'things', unlocked(before, after).map(named)),
    listed('screenRemoved', 'things', added(before.discarded, after.discarded).map(named)),
    ...counted(kase, before, after),
    !after.over && after.choice && say(kase, 'screenChoiceWaits'),
    ...endings(kase, before, after),
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
}

function listOf(kase: Case, names: string[]): string {
  const items = names.map((name) => [name]);
  return plainText(sayList(kase, items));
}

function added<T>(before: T[], after: T[]): T[] {
  const known = new Set(before);
  return after.filter((item) => !known.has(item));
}

const marksOf = ({ marks, packMarks = [] }: PlayerView) => [...marks, ...packMarks];

const numbersOf = (cards: CardView[]) => cards.map(({ visible }) => visible.number);

/** The numbers of the face-down cards that a move brought. */
export function laidOut(before: PlayerView, after: PlayerView): string[] {
  return added(numbersOf(before.faceDown), numbersOf(after.faceDown));
}

/** The deck or location that a card lies in, if any. */
export function pileOf(kase: Case, side: VisibleSide): string | undefined {
  const deck = /^(\d+)\./.exec(side.number)?.[1];
  return side.location ?? (deck && say(kase, 'deck', { number: deck }));
}

/** A deck or location that was not on the table at all goes by its own name. */
function laidOutNames(kase: Case, before: PlayerView, after: PlayerView): string[] {
  const piles = new Set([...before.read, ...before.faceDown].map(({ visible }) => pileOf(kase, visible)));
  const numbers = new Set(laidOut(before, after));
  const names = after.faceDown
    .filter(({ visible }) => numbers.has(visible.number))
    .map(({ visible }) => {
      const pile = pileOf(kase, visible);
      return pile && !piles.has(pile) ? pile : say(kase, 'card', { number: visible.number });
    });
  return [...new Set(names)];
}

/** Under a choice no card can be read, and a location's also waits for its hour, so neither tells of a lock. */
function unlocked(before: PlayerView, after: PlayerView): string[] {
  if (before.choice) return [];
  const opened = new Set(added(before.moves, after.moves));
  const locked = before.faceDown.filter(({ visible }) => visible.lock && !visible.location);
  return numbersOf(locked).filter((number) => opened.has(`read ${number}`));
}

function counted(kase: Case, before: PlayerView, after: PlayerView): string[] {
  const counts = [
    { name: say(kase, 'screenActions'), before: before.actions, after: after.actions },
    { name: say(kase, 'screenDiscs'), before: before.discs, after: after.discs },
    ...(after.tokens ?? []).map(({ title, count }, index) => ({
      name: title,
      before: before.tokens?.[index]?.count,
      after: count,
    })),
    { name: say(kase, 'screenStars'), before: before.accusation?.stars, after: after.accusation?.stars },
  ];
  return counts.flatMap(({ name, before: from, after: to }) =>
    typeof from === 'number' && typeof to === 'number' && from !== to
      ? [say(kase, 'screenCounted', { name, before: from, after: to })]
      : [],
  );
}

function endings(kase: Case, before: PlayerView, after: PlayerView): string[] {
  if (after.over && !before.over) {
    const lastAction = after.actions === 0 && before.actions !== 0 ? [say(kase, 'screenLastAction')] : [];
    return [...lastAction, say(kase, 'screenOver')];
  }
  const { accused = [], persons = [], outcome } = after.accusation ?? {};
  const [latest] = accused.slice(before.accusation?.accused.length);
  if (!latest) return [];
  if (outcome === 'solved') return [say(kase, 'rightAccusation')];
  const person = persons.find(({ visible }) => visible.number === latest.person)?.visible.title ?? '';
  return [say(kase, 'screenNotCulprit', { person })];
}
