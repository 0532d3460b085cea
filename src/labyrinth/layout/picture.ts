import { type LabyrinthLayout, STROKES, VERGE } from './layout.js';

/** Each is `#rrggbb` or `none`. */
export interface LabyrinthColours {
  ground: string;
  wall: string;
  start: string;
}

/** The SVG elements of all but the letters and the exits, which are text and so left to the caller. */
export function labyrinthShapes(layout: LabyrinthLayout, { ground, wall, start }: LabyrinthColours): string {
  const { field } = layout;
  const corner = `x="${field.x - VERGE}" y="${field.y - VERGE}"`;
  const extent = `width="${field.width + 2 * VERGE}" height="${field.height + 2 * VERGE}"`;
  const corridors = layout.corridors.map((corridor) => corridor.path).join('');
  const arrows = layout.arrows.map(
    ({ at, angle }) =>
      `<path transform="translate(${at.x} ${at.y}) rotate(${angle})" d="M-.08-.15l.17.15-.17.15"/>`,
  );
  const junctions = layout.junctions.map(({ at, size, start: isStart }) => {
    const room = `x="${at.x - size / 2}" y="${at.y - size / 2}" width="${size}" height="${size}" rx=".5"`;
    const flag = `<path transform="translate(${at.x} ${at.y}) scale(${size})" fill="#fff" d="${FLAG}"/>`;
    return isStart ? `<rect ${room} fill="${start}"/>${flag}` : `<rect ${room} fill="${wall}"/>`;
  });
  const letters = layout.corridors.map(
    ({ letterAt }) => `<circle cx="${letterAt.x}" cy="${letterAt.y}" r="${STROKES.letter / 2 - 0.035}"/>`,
  );
  return [
    `<rect ${corner} ${extent} rx=".6" fill="${ground}"/>`,
    walled(corridors, corridors, wall),
    ...layout.bridges.map((bridge) => walled(bridge.walls, bridge.floor, wall)),
    `<g fill="none" stroke="${wall}" stroke-width=".07" stroke-linecap="round">${arrows.join('')}</g>`,
    ...junctions,
    `<g fill="#fff" stroke="${wall}" stroke-width=".07">${letters.join('')}</g>`,
  ].join('');
}

const FLAG = 'M-.2-.32h.08l.44.18-.44.18v.28h-.08z';

/** All walls go under all floors, so that corridors which join have no wall between them. */
function walled(walls: string, floor: string, wall: string): string {
  return (
    `<path d="${walls}" fill="none" stroke="${wall}" stroke-width="${STROKES.wall}"/>` +
    `<path d="${floor}" fill="none" stroke="#fff" stroke-width="${STROKES.floor}"/>`
  );
}
