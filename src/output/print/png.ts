import { encode } from 'fast-png';
import type { Bitmap } from './host.js';

/** The length of a PNG's signature and header. */
const HEAD = 33;
/** The chunk pHYs with its checksum: 11,811 pixels a metre both ways, which is 300 dpi. */
const AT_300_DPI = [0, 0, 0, 9, 112, 72, 89, 115, 0, 0, 46, 35, 0, 0, 46, 35, 1, 120, 165, 63, 118];

export function pngWithAlpha({ width, height, data }: Bitmap): Uint8Array {
  return encode({ width, height, data });
}

/** Some card printers refuse a picture that has an alpha channel. */
export function opaquePng({ width, height, data }: Bitmap): Uint8Array {
  const colours = new Uint8Array(width * height * 3);
  for (let from = 0, to = 0; to < colours.length; from++) {
    if (from % 4 !== 3) colours[to++] = data[from] as number;
  }
  return encode({ width, height, data: colours, channels: 3 });
}

export function markedAs300Dpi(png: Uint8Array): Uint8Array {
  const marked = new Uint8Array(png.length + AT_300_DPI.length);
  marked.set(png.subarray(0, HEAD));
  marked.set(AT_300_DPI, HEAD);
  marked.set(png.subarray(HEAD), HEAD + AT_300_DPI.length);
  return marked;
}
