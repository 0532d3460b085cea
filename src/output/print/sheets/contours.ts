const LEVELS = 20;
const STEPS = 90;
const SPACING = 8;

/** SVG contour lines, as on a map, for a district about half a sheet large. Each seed gives another hill. */
export function contours(seed: number, colour: string): string {
  const summit = { x: 93 + 55 * Math.sin(seed * 2.4 + 1), y: 72 + 25 * Math.cos(seed * 1.7) };
  const pointAt = (level: number, angle: number): string => {
    const wobble =
      0.16 * Math.sin(2 * angle + seed * 1.2) +
      0.09 * Math.sin(3 * angle + seed * 2.3 + level * 0.12) +
      0.04 * Math.sin(7 * angle + level * 0.2);
    const radius = level * SPACING * (1 + wobble);
    const [x, y] = [summit.x + 1.3 * radius * Math.cos(angle), summit.y + radius * Math.sin(angle)];
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  };
  const rings = Array.from({ length: LEVELS }, (_, level) => {
    const points = Array.from({ length: STEPS }, (_, step) =>
      pointAt(level + 1, (2 * Math.PI * step) / STEPS),
    );
    return `M${points.join('L')}z`;
  });
  return `<path fill="none" stroke="${colour}" stroke-width=".3" d="${rings.join('')}"/>`;
}
