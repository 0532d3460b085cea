// Every length in this folder is in millimetres.
import type { Size } from '../../model/card-sizes.js';

export type { Size };

export interface Point {
  x: number;
  y: number;
}

export const INCH = 25.4;
/** Of the pictures that are written, and of those that are scaled down. */
export const DPI = 300;

export const PAPERS = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
};

/** In points. Text shrinks to this size and no further. */
export const LEAST_SIZE = 7.5;

/** `long-edge` and `short-edge` are the two ways in which a duplex printer turns a sheet. */
export type Layout = 'long-edge' | 'short-edge' | 'fold' | 'shop' | 'images' | 'tts' | 'script';

export interface PrintOptions {
  paper: keyof typeof PAPERS;
  layout: Layout;
  /** Moves the backs right and down, as seen with their text upright. */
  offset: Point;
  /** Default: on, but off for `shop`. */
  cropMarks?: boolean;
  /** Round each card of `shop` and `images`, which each have a default. */
  bleed?: number;
  lowInk: boolean;
  largeCards: boolean;
  /** Of every card, whatever the look says. */
  size?: Size;
  /** For `tts`: where the files of the output folder will be served. */
  url?: string;
}

export const DEFAULT_OPTIONS: PrintOptions = {
  paper: 'a4',
  layout: 'long-edge',
  offset: { x: 0, y: 0 },
  lowInk: false,
  largeCards: false,
};

export function isDuplex({ layout }: PrintOptions): boolean {
  return layout === 'long-edge' || layout === 'short-edge';
}

export function pixelsOf({ width, height }: Size, dpi = DPI): Size {
  return { width: Math.round((width * dpi) / INCH), height: Math.round((height * dpi) / INCH) };
}
