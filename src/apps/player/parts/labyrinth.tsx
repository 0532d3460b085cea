// The labyrinth as it is printed, with one person's way through it traced.
import { useMemo } from 'preact/hooks';
import { type LabyrinthLayout, layOutLabyrinth, STROKES } from '../../../labyrinth/layout/layout.js';
import type { Labyrinth } from '../../../model/bundle.js';
import type { Turning } from '../../../model/labyrinth.js';
import { useSay } from './setting.js';

/** At the least of both, text is 12 px high. */
const CELL_REM = { least: 1.1, most: 1.9 };
const NAME_SIZE = 0.7;
/** The width of a letter, as a share of its size. */
const LETTER_WIDTH = 0.62;
const TURNS = { top: 0, bottom: 0, left: -90, right: 90 };

export function LabyrinthPicture({ labyrinth, path }: { labyrinth: Labyrinth; path: Turning[] }) {
  const say = useSay();
  // Each move and each edit gives a new object, but seldom a new labyrinth.
  const layout = useMemo(() => layoutOf(labyrinth), [JSON.stringify(labyrinth)]);
  if (!layout) return null;
  const { corridors, bridges, junctions } = layout;
  const everyWay = corridors.map((corridor) => corridor.path).join('');
  const taken = corridors.filter(({ from, letter }) =>
    path.some((turning) => turning.junction === from && turning.letter === letter),
  );
  const reached = taken.flatMap(({ to }) => ('exit' in to ? [to.exit] : []));
  const way = [...path.map(({ letter }) => letter), ...reached.map((exit) => say('exit', { exit }))];
  const label = [say('screenLabyrinth'), ...way].join(', ');

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, and the keyboard must reach it.
    <div class="labyrinth-frame" tabIndex={0}>
      <svg
        class="labyrinth"
        style={{
          minWidth: `${layout.width * CELL_REM.least}rem`,
          maxWidth: `${layout.width * CELL_REM.most}rem`,
        }}
        viewBox={`0 0 ${layout.width} ${layout.height}`}
        role="img"
        aria-label={label}
      >
        <rect class="field" {...layout.field} rx={0.4} />
        <Way walls={everyWay} floor={everyWay} />
        {bridges.map((bridge) => (
          <Way walls={bridge.walls} floor={bridge.floor} />
        ))}
        {layout.arrows.map(({ at, angle }) => (
          <path
            class="arrow"
            d="M-.08-.14L.08 0L-.08.14"
            transform={`translate(${at.x} ${at.y}) rotate(${angle})`}
          />
        ))}
        <path class="trace" d={taken.map((corridor) => corridor.path).join('')} />
        {junctions.map(({ at, size, start }) => (
          <g class={start ? 'junction start' : 'junction'} transform={`translate(${at.x} ${at.y})`}>
            <rect x={-size / 2} y={-size / 2} width={size} height={size} rx={0.5} />
            {start && <text>★</text>}
          </g>
        ))}
        {corridors.map((corridor) => (
          <g
            class={taken.includes(corridor) ? 'letter taken' : 'letter'}
            transform={`translate(${corridor.letterAt.x} ${corridor.letterAt.y})`}
          >
            <circle r={STROKES.letter / 2} />
            <text>{corridor.letter}</text>
          </g>
        ))}
        {layout.exits.map((exit) => (
          <Exit exit={exit} reached={reached.includes(exit.name)} />
        ))}
      </svg>
    </div>
  );
}

/** A labyrinth that is too tangled to draw can still be played. */
function layoutOf(labyrinth: Labyrinth): LabyrinthLayout | undefined {
  try {
    return layOutLabyrinth(labyrinth);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function Way({ walls, floor }: { walls: string; floor: string }) {
  return (
    <>
      <path class="wall" d={walls} stroke-width={STROKES.wall} />
      <path class="floor" d={floor} stroke-width={STROKES.floor} />
    </>
  );
}

function Exit({ exit, reached }: { exit: LabyrinthLayout['exits'][number]; reached: boolean }) {
  const { x, y, width, height } = exit.box;
  const room = Math.max(width, height) - 0.4;
  const isLong = exit.name.length * LETTER_WIDTH * NAME_SIZE > room;
  return (
    <g class={reached ? 'exit taken' : 'exit'}>
      <rect x={x + 0.05} y={y + 0.05} width={width - 0.1} height={height - 0.1} rx={0.3} />
      <text
        font-size={NAME_SIZE}
        textLength={isLong ? room : undefined}
        lengthAdjust="spacingAndGlyphs"
        transform={`translate(${x + width / 2} ${y + height / 2}) rotate(${TURNS[exit.rim]})`}
      >
        {exit.name}
      </text>
    </g>
  );
}
