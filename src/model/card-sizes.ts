/** In millimetres. */
export interface Size {
  width: number;
  height: number;
}

/** As card printers cut them, in inches. */
export const NAMED_SIZES: Record<string, Size> = {
  mini: { width: 44.45, height: 63.5 },
  bridge: { width: 57.15, height: 88.9 },
  poker: { width: 63.5, height: 88.9 },
  tarot: { width: 69.85, height: 120.65 },
  square: { width: 88.9, height: 88.9 },
  large: { width: 88.9, height: 127 },
};

/** Below the least, the number and the price do not fit. Past the most, a card does not fit on a sheet. */
const [LEAST, MOST_ACROSS, MOST_DOWN] = [40, 190, 260];

export const SIZE_ADVICE =
  `Write ${Object.keys(NAMED_SIZES).join(', ')}, or width and height in millimetres, such as 60x90: ` +
  `from ${LEAST}x${LEAST} to ${MOST_ACROSS}x${MOST_DOWN}.`;

const MEASURES = /^(\d+(?:[.,]\d+)?) *(?:mm)? *(?:[x×*]|by) *(\d+(?:[.,]\d+)?) *(?:mm)?$/;

/** From `poker` or `60x90`. */
export function parseSize(typed: string): Size | undefined {
  const text = typed.trim().toLowerCase();
  if (Object.hasOwn(NAMED_SIZES, text)) return NAMED_SIZES[text];
  const [width = 0, height = 0] =
    MEASURES.exec(text)
      ?.slice(1)
      .map((part) => Number(part.replace(',', '.'))) ?? [];
  const fits = Math.min(width, height) >= LEAST && width <= MOST_ACROSS && height <= MOST_DOWN;
  return fits ? { width, height } : undefined;
}

export function isSameSize(first: Size, second: Size): boolean {
  return first.width === second.width && first.height === second.height;
}

/** `poker`, or `63x88`. */
export function nameOfSize(size: Size): string {
  const named = Object.entries(NAMED_SIZES).find(([, other]) => isSameSize(size, other));
  return named?.[0] ?? `${size.width}x${size.height}`;
}
