/** The style that gives cards their case's colour, with lettering that can be read on it. */
export function caseColours(colour: string): Record<string, string> {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map(
    (at) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  const luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  return { '--case': colour, '--on-case': luminance > 0.2 ? '#14110d' : '#fffdf8' };
}
