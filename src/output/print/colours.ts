/** Each is `#rrggbb`. */
export interface Palette {
  case: string;
  /** For text on the case colour. */
  onCase: string;
  /** Dark enough for text on white, whatever the case colour is. */
  deep: string;
  soft: string;
  tint: string;
}

const BLACK = '#000000';
const WHITE = '#ffffff';
/** Ratios of contrast, as the Web Content Accessibility Guidelines define them. */
const READABLE = 4.5;
const STRONG = 7;

export function paletteFor(colour: string): Palette {
  let deep = colour;
  while (contrastWithWhite(deep) < STRONG) deep = mix(deep, BLACK, 0.08);
  // A pale colour would fade to nothing if it were thinned as it is.
  const base = mix(colour, deep, 0.55);
  return {
    case: colour,
    onCase: contrastWithWhite(colour) >= READABLE ? WHITE : BLACK,
    deep,
    soft: mix(base, WHITE, 0.7),
    tint: mix(base, WHITE, 0.9),
  };
}

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

function mix(colour: string, other: string, share: number): string {
  const others = channelsOf(other);
  const mixed = channelsOf(colour).map((own, index) =>
    Math.round(own + ((others[index] ?? 0) - own) * share),
  );
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

function contrastWithWhite(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}
