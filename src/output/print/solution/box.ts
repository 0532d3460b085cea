import type { Case } from '../../../model/bundle.js';
import { byNumber } from '../../../model/cards.js';
import { say } from '../../../model/words.js';
import { visibleSide } from '../../../runtime/faces.js';
import { discCount, questionPages, recordPages } from '../aids.js';
import { boardSheets } from '../boards.js';
import { isLarge } from '../cards.js';
import { CARD_SIZES, type PrintOptions } from '../options.js';
import { kindName } from '../sides.js';
import { type Cell, listing, paragraph, type Section } from './parts.js';

export function componentsSection(kase: Case, options: PrintOptions): Section {
  const large = kase.cards.filter((card) => isLarge(card, options)).length;
  const counts: [string, number][] = [
    [say(kase, 'solutionLargeCards', CARD_SIZES.large), large],
    [say(kase, 'solutionSmallCards', CARD_SIZES.small), kase.cards.length - large],
    [say(kase, 'solutionEarlierPersons'), kase.earlierPersons.length],
    [say(kase, 'solutionIntroBoard'), 1],
    [say(kase, 'solutionBoardSheets'), boardSheets(kase).length],
    [say(kase, 'sheetDiscs'), discCount(kase)],
    [say(kase, 'sheetRules'), 1],
    [say(kase, 'sheetRecord'), recordPages(kase).filter(({ tracks }) => tracks.length > 0).length],
    [say(kase, 'questions'), questionPages(kase).length],
  ];
  const rows = counts.filter(([, count]) => count > 0).map(([name, count]) => [String(count), name]);
  return {
    heading: say(kase, 'solutionComponents'),
    parts: listing(kase, { solutionCount: 1, solutionComponent: 8 }, rows),
  };
}

export function resetSection(kase: Case): Section {
  const rows = kase.cards.toSorted(byNumber).map((card): Cell[] => {
    const { number, top, location, time } = visibleSide(kase, card);
    const deck = top ? kase.decks.find((one) => one.number === card.deck) : undefined;
    return [
      [{ type: 'strong', children: [number] }],
      card.title,
      deck && card.kind === 'clue' ? say(kase, 'deck', { number: deck.number }) : kindName(kase, card),
      [deck?.title, location, time].filter((part) => part !== undefined).join(', '),
    ];
  });
  const cards = listing(
    kase,
    { solutionNumber: 1.6, solutionName: 6, solutionKind: 3, solutionPlace: 5 },
    rows,
  );
  return {
    heading: say(kase, 'solutionReset'),
    parts: [paragraph(say(kase, 'solutionResetHint')), ...cards],
  };
}
