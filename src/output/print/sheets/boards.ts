// The pages that boards.typ draws.

import type { LabyrinthLayout } from '../../../labyrinth/layout/layout.js';
import { labyrinthShapes } from '../../../labyrinth/layout/picture.js';
import type { Case, Range, Side } from '../../../model/bundle.js';
import { say } from '../../../model/words.js';
import { chunks } from '../chunks.js';
import type { PrintOptions } from '../options.js';
import { printedDress } from '../style.js';
import { contours } from './contours.js';

export const SHEET_MARGIN = 12;
/** Half a sheet has room for three stacks of location cards. */
const DISTRICTS_ON_A_SHEET = 2;
/** Of the labyrinth's grid, so that its letters stay readable. */
export const LEAST_CELL = 3.4;

export function spanOf(kase: Case, { from, to }: Range): string {
  return from === to ? String(from) : say(kase, 'numberSpan', { from, to });
}

export function introPage(kase: Case, inPack: boolean, { lowInk }: PrintOptions) {
  const { players, age, minutes } = kase;
  const about = [
    players && { symbol: 'person', text: say(kase, 'sheetPlayers', { players: spanOf(kase, players) }) },
    age !== undefined && { symbol: 'epilogue', text: say(kase, 'sheetAge', { age }) },
    minutes && { symbol: 'clock', text: say(kase, 'sheetMinutes', { minutes: spanOf(kase, minutes) }) },
  ];
  const place = inPack ? say(kase, 'sheetCase', { number: kase.place }) : undefined;
  const { cover, credits } = kase.look ?? {};
  return {
    kind: 'intro',
    title: kase.title,
    place,
    credits,
    cover: lowInk ? undefined : cover,
    text: kase.intro,
    about: about.filter(Boolean),
  };
}

export function labyrinthPage(kase: Case, layout: LabyrinthLayout, options: PrintOptions) {
  const { soft, accent } = printedDress(kase, undefined, options).colours;
  return {
    kind: 'labyrinth',
    title: say(kase, 'sheetLabyrinth'),
    case: kase.title,
    text: kase.accusation?.text ?? [],
    width: layout.width,
    height: layout.height,
    leastCell: LEAST_CELL,
    shapes: labyrinthShapes(layout, {
      ground: options.lowInk ? 'none' : soft,
      wall: accent,
      start: '#c2182f',
    }),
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
function boardPages(kase: Case, options: PrintOptions) {
  const { soft } = printedDress(kase, undefined, options).colours;
  const pictures = new Map(Object.entries((!options.lowInk && kase.look?.board) || {}));
  let index = 0;
  return sidesOf(kase).map(({ name, districts }) => {
    const parts = chunks(districts, DISTRICTS_ON_A_SHEET);
    return parts.map((some, part) => ({
      kind: 'board',
      title: name,
      // The sheets of a side lie in a row, and its picture runs across them.
      picture: pictures.has(name) ? { path: pictures.get(name), part, parts: parts.length } : undefined,
      part: parts.length > 1 ? say(kase, 'sheetPart', { number: part + 1, count: parts.length }) : '',
      districts: some.map((district) => ({
        name: district,
        picture: pictures.get(district),
        shapes: contours(index++, soft),
      })),
    }));
  });
}

/** The board's sheets, each as its front and perhaps its back. */
export function boardSheets(kase: Case, options: PrintOptions) {
  return chunks(boardPages(kase, options), 2).flatMap(([fronts = [], backs = []]) =>
    Array.from({ length: Math.max(fronts.length, backs.length) }, (_, part) =>
      [fronts[part], backs[part]].filter((page) => page !== undefined),
    ),
  );
}
