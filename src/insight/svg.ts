// The map as a picture. It has no style sheet, script or link, so a page can inline it under any policy.
import { drawPanel } from './picture/draw-panel.js';
import { type Layout, layOut } from './picture/layout.js';
import { drawLegend } from './picture/legend.js';
import { arrowLine } from './picture/marks.js';
import { element, moved, tooltip } from './picture/markup.js';
import { panelsOf } from './picture/panels.js';
import { Sketch } from './picture/sketch.js';
import { ARROW_STYLES } from './picture/theme.js';
import { FONT } from './picture/type.js';
import type { CaseMap } from './results.js';

const MARGIN = 28;
/** For arrows that go round the right side of the last panels. */
const ROOM_FOR_LOOPS = 30;
const LEAST_WIDTH = 720;

export async function drawGraph(map: CaseMap): Promise<string> {
  const sketch = new Sketch(map);
  const layout = await layOut(panelsOf(sketch), sketch.arrows);
  const inner = Math.max(LEAST_WIDTH, layout.width + ROOM_FOR_LOOPS);
  const legend = drawLegend(sketch, inner);
  const width = Math.ceil(inner + 2 * MARGIN);
  const height = Math.ceil(legend.height + layout.height + 3 * MARGIN);
  const arrows = layout.arrows.toSorted(
    (a, b) => Number(a.arrow.onRoute ?? 0) - Number(b.arrow.onRoute ?? 0),
  );
  const picture = element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      'font-family': FONT,
    },
    tooltip(sketch.heading),
    element('rect', { width, height, fill: 'paper' }),
    element('g', { transform: moved(MARGIN, MARGIN) }, legend.markup),
    element(
      'g',
      { transform: moved(MARGIN, legend.height + 2 * MARGIN) },
      ...arrows.map((arrow) => `\n${drawArrow(arrow)}`),
      ...layout.panels.map(({ panel, at }) => `\n${drawPanel(sketch, panel, at)}`),
    ),
  );
  return `${picture}\n`;
}

function drawArrow({ arrow, path, isFaint }: Layout['arrows'][number]): string {
  const { kind, from, to, fact, when, onRoute } = arrow;
  return element(
    'g',
    {
      class: `link ${kind}${onRoute ? ' on-route' : ''}`,
      'data-from': from,
      'data-to': to,
      'data-fact': fact?.key,
      opacity: isFaint ? 0.4 : undefined,
    },
    tooltip([fact?.title, kind, when].filter(Boolean).join(' ')),
    arrowLine(path, ARROW_STYLES[kind], onRoute),
  );
}
