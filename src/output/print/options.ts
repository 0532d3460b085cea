/** Every length in this folder is in millimetres. */
export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export const PAPERS = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
};

/** A poker card, and two of them side by side. */
export const CARD_SIZES = {
  small: { width: 63, height: 88 },
  large: { width: 88, height: 126 },
};

/** In points. Text shrinks to this size and no further. */
export const LEAST_SIZE = 7.5;

/** `long-edge` and `short-edge` are the two ways in which a duplex printer turns a sheet. */
export type Layout = 'long-edge' | 'short-edge' | 'fold' | 'shop';

export interface PrintOptions {
  paper: keyof typeof PAPERS;
  layout: Layout;
  /** Moves the backs right and down, as seen with their text upright. */
  offset: Point;
  cropMarks: boolean;
  /** Round each card of the `shop` layout. */
  bleed: number;
  lowInk: boolean;
  largeCards: boolean;
}

export const DEFAULT_OPTIONS: PrintOptions = {
  paper: 'a4',
  layout: 'long-edge',
  offset: { x: 0, y: 0 },
  cropMarks: true,
  bleed: 3,
  lowInk: false,
  largeCards: false,
};

export function isDuplex({ layout }: PrintOptions): boolean {
  return layout === 'long-edge' || layout === 'short-edge';
}
