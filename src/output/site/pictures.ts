// An SVG runs its scripts when it is opened by itself, and a static site cannot forbid that with a
// header. So a designer's SVG only ever leaves here as an image inside an SVG of our own, where, as
// in an `img`, browsers run nothing and load nothing.
import { toBase64 } from '@exodus/bytes/base64.js';

const PIXELS_IN = new Map(Object.entries({ px: 1, pt: 4 / 3, pc: 16, mm: 96 / 25.4, cm: 96 / 2.54, in: 96 }));

/** What browsers assume for a picture that gives no size. */
const DEFAULT_SIZE: Size = [300, 150];

type Size = [width: number, height: number];

/** The picture at `path` in a bundle, in a form that is safe to serve under that path. */
export function harmlessPicture(path: string, bytes: Uint8Array): Uint8Array {
  if (!path.toLowerCase().endsWith('.svg')) return bytes;
  const [width, height] = sizeOf(new TextDecoder().decode(bytes));
  const size = `width="${width}" height="${height}"`;
  const image = `<image ${size} href="data:image/svg+xml;base64,${toBase64(bytes)}"/>`;
  return new TextEncoder().encode(
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}">${image}</svg>\n`,
  );
}

/** Only numbers come out of this, so a misreading can spoil the proportions and nothing more. */
function sizeOf(svg: string): Size {
  const tag = /<(?:\w+:)?svg\s[^>]*/.exec(svg)?.[0] ?? '';
  const attribute = (name: string) =>
    new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1]?.trim() ?? '';
  const [, , boxWidth = 0, boxHeight = 0] = attribute('viewBox')
    .split(/[\s,]+/)
    .map(Number);
  const sizes: Size[] = [
    [pixels(attribute('width')), pixels(attribute('height'))],
    [boxWidth, boxHeight],
  ];
  return sizes.find((size) => size.every((side) => Number.isFinite(side) && side > 0)) ?? DEFAULT_SIZE;
}

function pixels(length: string): number {
  const [, amount, unit] = /^([\d.]+)([a-z]*)$/.exec(length) ?? [];
  return Number(amount) * (PIXELS_IN.get(unit || 'px') ?? 0);
}
