// Sums on colours, each written `#rrggbb`.

const BLACK = '#000000';
export const WHITE = '#ffffff';

/** Ratios of contrast, as the Web Content Accessibility Guidelines define them. */
export const CONTRAST = { readable: 4.5, strong: 7 };

export function mix(colour: string, other: string, share: number): string {
  const others = channelsOf(other);
  const mixed = channelsOf(colour).map((own, index) =>
    Math.round(own + ((others[index] ?? 0) - own) * share),
  );
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

export function contrastOf(first: string, second: string): number {
  const lights = [luminanceOf(first) + 0.05, luminanceOf(second) + 0.05];
  return Math.max(...lights) / Math.min(...lights);
}

/** White where it can be read on `ground`, and otherwise black. */
export function blackOrWhiteOn(ground: string): string {
  return contrastOf(ground, WHITE) >= CONTRAST.readable ? WHITE : BLACK;
}

/** `colour`, made darker or lighter until it stands out from `ground` by `ratio`, or as nearly as it can. */
export function legibleOn(ground: string, colour: string, ratio = CONTRAST.readable): string {
  const limit = blackOrWhiteOn(ground);
  let shade = colour;
  while (contrastOf(shade, ground) < ratio) {
    const next = mix(shade, limit, 0.08);
    if (next === shade) return limit;
    shade = next;
  }
  return shade;
}

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

function luminanceOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
