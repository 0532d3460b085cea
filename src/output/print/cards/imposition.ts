// Where each side of each card goes on the paper.

import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import type { Case } from '../../../model/bundle.js';
import { isSameSize } from '../../../model/card-sizes.js';
import { say, type WordKey } from '../../../model/words.js';
import { chunks } from '../chunks.js';
import { PAPERS, type Point, type PrintOptions, type Size } from '../options.js';
import { type Area, CROP_GAP, CROP_LENGTH, cornerMarks, cropMarks, foldLine, type Guide } from './guides.js';

export interface Slot extends Area {
  /** An index into the cards. */
  card: number;
  side: 'visible' | 'hidden';
  /** In degrees, clockwise. */
  turn: number;
  /** The card with as much bleed as there is room for. */
  inked: Area;
}

type Placed = Omit<Slot, 'inked'>;

export interface Page extends Size {
  slots: Slot[];
  guides: Guide[];
  /** Where a page of one card is cut. */
  cut?: Area;
  upsideDown: boolean;
  note?: Point & { length: number; text: string };
}

/** The cards of one sheet, which all have one size. */
interface Sheet {
  size: Size;
  cards: number[];
  label(key: WordKey): string;
}

/** Home printers cannot reach the very edge of the paper. */
const MARGIN = 6.3;
const SHEET_BLEED = 1.5;
/** Neighbours overlap by this much, so that no hairline of paper shows between them. */
const SEAM = 0.06;
const FOLD_GUTTER = 2;
const NOTE_DISTANCE = 5.5;

export function impose(kase: Case, sizes: Size[], options: PrintOptions): Page[] {
  const paper = PAPERS[options.paper];
  const folds = options.layout === 'fold';
  const groups = runsOfOneSize(sizes).flatMap(({ size, cards }) => {
    const { columns, rows } = folds
      ? { ...gridOf(lyingForFold(size, paper), paper), columns: 1 }
      : gridOf(size, paper);
    return chunks(cards, columns * rows).map((some) => ({ size, cards: some }));
  });
  return groups.flatMap((group, index) => {
    const label = (key: WordKey) => say(kase, key, { number: index + 1, count: groups.length });
    return folds ? [foldPage({ ...group, label }, options)] : duplexPages({ ...group, label }, options);
  });
}

export function runsOfOneSize(sizes: Size[]): { size: Size; cards: number[] }[] {
  const runs: { size: Size; cards: number[] }[] = [];
  sizes.forEach(({ width, height }, card) => {
    const size = { width, height };
    const run = runs.at(-1);
    if (run && isSameSize(run.size, size)) run.cards.push(card);
    else runs.push({ size, cards: [card] });
  });
  return runs;
}

/** As many cards as fit edge to edge, in the middle of the paper. */
function gridOf(card: Size, paper: Size): Area & { columns: number; rows: number } {
  const columns = Math.floor((paper.width - 2 * MARGIN) / card.width);
  const rows = Math.floor((paper.height - 2 * MARGIN) / card.height);
  const [width, height] = [columns * card.width, rows * card.height];
  return { columns, rows, width, height, x: (paper.width - width) / 2, y: (paper.height - height) / 2 };
}

function noteBeside(frame: Area, length: number, text: string): Page['note'] {
  return { x: frame.x - NOTE_DISTANCE, y: frame.y, length, text };
}

/**
 * A back is the mirror image of its front. A turn on the short edge is a turn on the long edge and then
 * half a turn on the table, so for it the same back is printed upside down.
 */
function duplexPages({ size, cards, label }: Sheet, options: PrintOptions): Page[] {
  const paper = PAPERS[options.paper];
  const grid = gridOf(size, paper);
  const fronts = cards.map((card, place): Placed => {
    const x = grid.x + (place % grid.columns) * size.width;
    const y = grid.y + Math.floor(place / grid.columns) * size.height;
    return { card, side: 'visible', turn: 0, x, y, ...size };
  });
  const behind = <A extends Area>(area: A): A => ({
    ...area,
    x: paper.width - area.x - area.width + options.offset.x,
    y: area.y + options.offset.y,
  });
  const backs = fronts.map((slot): Placed => ({ ...behind(slot), side: 'hidden' }));
  const page = (slots: Placed[], frame: Area, key: WordKey): Page => ({
    ...paper,
    slots: withBleed(slots, SHEET_BLEED),
    guides: options.cropMarks !== false ? cropMarks(slots, frame, SHEET_BLEED) : [],
    upsideDown: key === 'sheetBack' && options.layout === 'short-edge',
    note: noteBeside(frame, size.height, label(key)),
  });
  const front = page(fronts, grid, 'sheetFront');
  if (options.cropMarks !== false) front.guides.push(...cornerMarks(fronts));
  return [front, page(backs, behind(grid), 'sheetBack')];
}

/** Small cards lie on their side, where four pairs fit instead of three. */
function lyingForFold(card: Size, paper: Size): Size {
  const fits = (length: number) => 2 * (length + FOLD_GUTTER + MARGIN) <= paper.width;
  if (fits(card.height)) return { width: card.height, height: card.width };
  if (fits(card.width)) return card;
  throw new UsageProblem(
    `The two sides of a card of ${card.width} × ${card.height} mm do not fit beside each other on a sheet.`,
    'Use another layout than fold, or a smaller size.',
  );
}

function foldPage({ size, cards, label }: Sheet, options: PrintOptions): Page {
  const paper = PAPERS[options.paper];
  const cell = lyingForFold(size, paper);
  const { y, height } = gridOf(cell, paper);
  const half = cell.width + FOLD_GUTTER;
  const frame = { x: paper.width / 2 - half, y, width: 2 * half, height };
  // Both tops point away from the fold, so that they meet when the sheet is folded.
  const turn = cell === size ? 0 : 90;
  const fronts = cards.map(
    (card, row): Placed => ({
      card,
      side: 'visible',
      turn: -turn,
      x: frame.x,
      y: y + row * cell.height,
      ...cell,
    }),
  );
  const backs = fronts.map(
    (slot): Placed => ({ ...slot, side: 'hidden', turn, x: paper.width / 2 + FOLD_GUTTER }),
  );
  const slots = [...fronts, ...backs];
  const cuts =
    options.cropMarks !== false ? [...cropMarks(slots, frame, SHEET_BLEED), ...cornerMarks(fronts)] : [];
  const note = noteBeside(frame, cell.height, label('sheetFold'));
  return {
    ...paper,
    slots: withBleed(slots, SHEET_BLEED),
    guides: [...cuts, foldLine(paper)],
    upsideDown: false,
    note,
  };
}

export function shopPages(size: Size, card: number, bleed: number, marked: boolean): Page[] {
  const border = bleed + (marked ? CROP_GAP + CROP_LENGTH : 0);
  const area = { x: border, y: border, ...size };
  return (['visible', 'hidden'] as const).map((side) => ({
    width: size.width + 2 * border,
    height: size.height + 2 * border,
    slots: withBleed([{ card, side, turn: 0, ...area }], bleed),
    cut: area,
    guides: marked ? cropMarks([area], area, bleed) : [],
    upsideDown: false,
  }));
}

/** Each card bleeds on the sides where it has no neighbour. */
export function withBleed(slots: Placed[], bleed: number): Slot[] {
  return slots.map((slot) => {
    const reach = (across: number, down: number) => {
      const [x, y] = [slot.x + across * slot.width, slot.y + down * slot.height];
      return slots.some((other) => Math.hypot(other.x - x, other.y - y) < SEAM) ? SEAM : bleed;
    };
    const [left, top] = [reach(-1, 0), reach(0, -1)];
    const [width, height] = [left + slot.width + reach(1, 0), top + slot.height + reach(0, 1)];
    return { ...slot, inked: { x: slot.x - left, y: slot.y - top, width, height } };
  });
}
