// The pages that boards.typ draws.

import type { LabyrinthLayout } from '../../labyrinth/layout/layout.js';
import { labyrinthShapes } from '../../labyrinth/layout/picture.js';
import type { Case, Range, Side } from '../../model/bundle.js';
import { say } from '../../model/words.js';
import { chunks } from './chunks.js';
import { paletteFor } from './colours.js';
import { contours } from './contours.js';

/** Half a sheet has room for three stacks of location cards. */
const DISTRICTS_ON_A_SHEET = 2;
/** Of the labyrinth's grid, so that its letters stay readable. */
export const LEAST_CELL = 3.4;

export function spanOf(kase: Case, { from, to }: Range): string {
  return from === to ? String(from) : say(kase, 'numberSpan', { from, to });
}

export function introPage(kase: Case, inPack: boolean) {
  const { players, age, minutes } = kase;
  const about = [
    players && { symbol: 'person', text: say(kase, 'sheetPlayers', { players: spanOf(kase, players) }) },
    age !== undefined && { symbol: 'epilogue', text: say(kase, 'sheetAge', { age }) },
    minutes && { symbol: 'clock', text: say(kase, 'sheetMinutes', { minutes: spanOf(kase, minutes) }) },
  ];
  const place = inPack ? say(kase, 'sheetCase', { number: kase.place }) : undefined;
  return { kind: 'intro', title: kase.title, place, text: kase.intro, about: about.filter(Boolean) };
}

export function labyrinthPage(kase: Case, layout: LabyrinthLayout, lowInk: boolean) {
  const { soft, deep } = paletteFor(kase.colour);
  return {
    kind: 'labyrinth',
    title: say(kase, 'sheetLabyrinth'),
    case: kase.title,
    text: kase.accusation?.text ?? [],
    width: layout.width,
    height: layout.height,
    leastCell: LEAST_CELL,
    shapes: labyrinthShapes(layout, { ground: lowInk ? 'none' : soft, wall: deep, start: '#c2182f' }),
    letters: layout.corridors.map(({ letter, letterAt }) => ({ letter, ...letterAt })),
    exits: layout.exits,
    key: [
      { symbol: 'start', text: say(kase, 'legendStart') },
      { symbol: 'person', text: say(kase, 'legendLetter') },
      { symbol: 'bridge', text: say(kase, 'legendBridge') },
    ],
  };
}

/** Locations may name districts without a board. Players still need somewhere to lay them. */
function sidesOf(kase: Case): Side[] {
  if (kase.board.length > 0) return kase.board;
  const districts = [...new Set(kase.locations.flatMap(({ district }) => district ?? []))].sort();
  return [{ name: say(kase, 'sheetBoard'), districts }];
}

/** The pages of each side. They show no locations: finding those is part of the game. */
function boardPages(kase: Case) {
  let index = 0;
  return sidesOf(kase).map(({ name, districts }) => {
    const parts = chunks(districts, DISTRICTS_ON_A_SHEET);
    return parts.map((some, part) => ({
      kind: 'board',
      title: name,
      part: parts.length > 1 ? say(kase, 'sheetPart', { number: part + 1, count: parts.length }) : '',
      districts: some.map((district) => ({
        name: district,
        shapes: contours(index++, paletteFor(kase.colour).soft),
      })),
    }));
  });
}

/** The board's sheets, each as its front and perhaps its back. */
export function boardSheets(kase: Case) {
  return chunks(boardPages(kase), 2).flatMap(([fronts = [], backs = []]) =>
    Array.from({ length: Math.max(fronts.length, backs.length) }, (_, part) =>
      [fronts[part], backs[part]].filter((page) => page !== undefined),
    ),
  );
}
