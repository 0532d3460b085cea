// The lines that show where to cut and fold.
import type { Point, Size } from '../options.js';

export interface Guide {
  kind: 'crop' | 'corner' | 'fold';
  from: Point;
  to: Point;
}

export type Area = Point & Size;

export const CROP_LENGTH = 4;
/** Between the bleed and a crop mark. */
export const CROP_GAP = 0.5;
const CORNER_ARM = 1.2;

/** A mark outside `frame` at both ends of every cut that these cards need. */
export function cropMarks(cards: Area[], frame: Area, bleed: number): Guide[] {
  const cutsAcross = new Set(cards.flatMap(({ y, height }) => [y, y + height]));
  const cutsDown = new Set(cards.flatMap(({ x, width }) => [x, x + width]));
  const away = bleed + CROP_GAP;
  const startsBeside = [frame.x - away - CROP_LENGTH, frame.x + frame.width + away];
  const startsBeyond = [frame.y - away - CROP_LENGTH, frame.y + frame.height + away];
  return [
    ...[...cutsAcross].flatMap((y) => startsBeside.map((x) => line('crop', x, y, CROP_LENGTH, 0))),
    ...[...cutsDown].flatMap((x) => startsBeyond.map((y) => line('crop', x, y, 0, CROP_LENGTH))),
  ];
}

/** The first cuts take the crop marks away with the margin. These crosses stay for the later ones. */
export function cornerMarks(cards: Area[]): Guide[] {
  const corners = cards.flatMap(({ x, y, width, height }) =>
    [x, x + width].flatMap((across) => [y, y + height].map((down) => ({ x: across, y: down }))),
  );
  return corners.flatMap(({ x, y }) => [
    line('corner', x - CORNER_ARM, y, 2 * CORNER_ARM, 0),
    line('corner', x, y - CORNER_ARM, 0, 2 * CORNER_ARM),
  ]);
}

export function foldLine(paper: Size): Guide {
  return line('fold', paper.width / 2, 0, 0, paper.height);
}

function line(kind: Guide['kind'], x: number, y: number, right: number, down: number): Guide {
  return { kind, from: { x, y }, to: { x: x + right, y: y + down } };
}
