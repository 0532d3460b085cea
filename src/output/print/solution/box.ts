import type { Case } from '../../../model/bundle.js';
import { byNumber } from '../../../model/cards.js';
import { say } from '../../../model/words.js';
import { visibleSide } from '../../../runtime/faces.js';
import { takesCodes, takesPairs } from '../../../runtime/look-ups.js';
import { type Cell, listing, paragraph, type Section } from '../booklet.js';
import { isLarge, sizeOf } from '../cards/printed-card.js';
import { kindName } from '../cards/sides.js';
import type { PrintOptions } from '../options.js';
import { packMarkPages, questionPages, recordPages } from '../sheets/aids.js';
import { boardSheets } from '../sheets/boards.js';
import { discCount } from '../sheets/tokens.js';

export function componentsSection(kase: Case, options: PrintOptions): Section {
  const large = kase.cards.filter((card) => isLarge(card, options)).length;
  const counts: [string, number][] = [
    [say(kase, 'solutionLargeCards', { ...sizeOf(kase, true, options) }), large],
    [say(kase, 'solutionSmallCards', { ...sizeOf(kase, false, options) }), kase.cards.length - large],
    [say(kase, 'solutionHints'), kase.cards.flatMap(({ hints = [] }) => hints).length],
    [say(kase, 'solutionEarlierPersons'), kase.earlierPersons.length],
    [say(kase, 'solutionIntroBoard'), 1],
    [say(kase, 'solutionBoardSheets'), boardSheets(kase, options).length],
    [say(kase, 'sheetDiscs'), discCount(kase)],
    ...(kase.tokens ?? []).map(({ title, supply }): [string, number] => [
      `${say(kase, 'sheetTokens')}: ${title}`,
      supply,
    ]),
    [say(kase, 'indexTitle'), Number(takesCodes(kase) || takesPairs(kase))],
    [say(kase, 'sheetPackMarks'), packMarkPages(kase).length],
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
