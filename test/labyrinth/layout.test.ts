import { describe, expect, it } from 'vitest';
import { layOutLabyrinth } from '../../src/labyrinth/layout/layout.js';
import { tangledLabyrinth } from './labyrinths.js';

const SHAPES = [
  [1, 2, 2],
  [2, 3, 2],
  [5, 2, 4],
  [9, 3, 6],
  [24, 2, 12],
  [20, 3, 5],
  [4, 7, 5],
];
const keyOf = ({ x, y }) => `${x},${y}`;

describe.each(SHAPES)('a labyrinth of %i junctions with %i branches and %i exits', (...shape) => {
  const drawings = [1, 2, 3].map((seed) => {
    const labyrinth = tangledLabyrinth(...shape, seed);
    return { labyrinth, layout: layOutLabyrinth(labyrinth) };
  });

  it('has an unbroken corridor for each branch, from its junction to its goal', () => {
    for (const { labyrinth, layout } of drawings) {
      const junctionAt = ({ x, y }) =>
        layout.junctions.find(({ at, size }) => Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) < size / 2);
      const exitAt = ({ x, y }) =>
        layout.exits.find(
          ({ box }) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height,
        );
      const drawn = layout.corridors.map(({ points, letter }) => {
        const steps = points.slice(1).map((to, at) => Math.hypot(to.x - points[at].x, to.y - points[at].y));
        expect(new Set(steps)).toEqual(new Set([1]));
        expect(points.slice(1, -1).some(junctionAt)).toBe(false);
        const end = points.at(-1);
        return `${junctionAt(points[0]).id} ${letter} ${junctionAt(end)?.id ?? exitAt(end).name}`;
      });
      const written = labyrinth.junctions.flatMap(({ id, branches }) =>
        branches.map((branch) => `${id} ${branch.letter} ${branch.junction ?? branch.exit}`),
      );
      expect(drawn.sort()).toEqual(written.sort());
    }
  });

  it('never lets a finger stray: corridors meet only on a bridge, or to run on together', () => {
    for (const { layout } of drawings) {
      const bridges = new Set(layout.bridges.map(({ at }) => keyOf(at)));
      const letters = new Set(layout.corridors.map(({ letterAt }) => keyOf(letterAt)));
      expect(letters.size).toBe(layout.corridors.length);
      const onward = new Map();
      for (const { points } of layout.corridors) {
        for (let at = 2; at < points.length - 1; at++) {
          const [before, here, after] = points.slice(at - 1, at + 2);
          expect(letters).not.toContain(keyOf(here));
          if (bridges.has(keyOf(here))) expect(before.x === after.x || before.y === after.y).toBe(true);
          const lane = bridges.has(keyOf(here)) ? `${keyOf(here)} ${before.x === after.x}` : keyOf(here);
          expect(onward.get(lane) ?? keyOf(after)).toBe(keyOf(after));
          onward.set(lane, keyOf(after));
        }
      }
    }
  });
});

it('draws the same shapes whatever the written order and the names, with all exits alike', () => {
  const labyrinth = tangledLabyrinth(9, 2, 5);
  const renamed = JSON.parse(JSON.stringify(labyrinth).replaceAll('gate 0', 'the culprit'));
  renamed.junctions.reverse();
  for (const junction of renamed.junctions) junction.branches.reverse();
  const layout = layOutLabyrinth(labyrinth);
  expect(JSON.stringify(layOutLabyrinth(renamed))).toBe(
    JSON.stringify(layout).replaceAll('gate 0', 'the culprit'),
  );
  expect(new Set(layout.exits.map(({ box }) => box.width * box.height)).size).toBe(1);
});

it('draws junctions that nobody reaches', () => {
  const labyrinth = tangledLabyrinth(2, 2, 2);
  labyrinth.junctions.push({ id: 'attic', branches: [{ letter: 'Z', junction: 'attic' }] });
  expect(layOutLabyrinth(labyrinth).junctions.map(({ id }) => id)).toContain('attic');
});
