// The map as a picture. It has no style sheet, script or link, so a page can inline it under any policy.

import type { CaseMap } from '../results.js';
import { drawPanel } from './draw-panel.js';
import { type Layout, layOut } from './layout.js';
import { drawLegend, LEGEND_LINE, legendEntries } from './legend.js';
import { arrowLine } from './marks.js';
import { element, moved, tooltip } from './markup.js';
import { panelsOf } from './panels.js';
import { Sketch } from './sketch.js';
import { ARROW_STYLES } from './theme.js';
import { FONT } from './type.js';

const MARGIN = 28;
/** For arrows that go round the right side of the last panels. */
const ROOM_FOR_LOOPS = 30;
const LEAST_WIDTH = 720;

export async function drawGraph(map: CaseMap): Promise<string> {
  const sketch = new Sketch(map);
  const body = await drawBody(sketch);
  const width = Math.max(LEAST_WIDTH, body.width);
  const legend = drawLegend(sketch, width);
  const height = legend.height + body.height + 3 * MARGIN;
  return picture(
    width + 2 * MARGIN,
    height,
    tooltip(sketch.heading),
    element('rect', { width: '100%', height: '100%', fill: 'paper' }),
    element('g', { transform: moved(MARGIN, MARGIN) }, legend.markup),
    element('g', { transform: moved(MARGIN, legend.height + 2 * MARGIN) }, body.markup),
  );
}

/** For a page that pans the graph and keeps the legend in sight: each entry is a picture of its own. */
export async function drawApart(map: CaseMap): Promise<{ svg: string; legend: string[] }> {
  const sketch = new Sketch(map);
  const { markup, width, height } = await drawBody(sketch);
  return {
    svg: picture(
      width + 2 * MARGIN,
      height + 2 * MARGIN,
      element('g', { transform: moved(MARGIN, MARGIN) }, markup),
    ),
    legend: legendEntries(sketch).map((entry) => picture(entry.width, LEGEND_LINE, entry.markup)),
  };
}

function picture(across: number, down: number, ...children: string[]): string {
  const [width, height] = [Math.ceil(across), Math.ceil(down)];
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  return `${element('svg', { xmlns: 'http://www.w3.org/2000/svg', ...size, 'font-family': FONT }, ...children)}\n`;
}

async function drawBody(sketch: Sketch): Promise<{ markup: string; width: number; height: number }> {
  const { arrows, panels, width, height } = await layOut(panelsOf(sketch), sketch.arrows);
  const routeOnTop = arrows.toSorted((a, b) => Number(a.arrow.onRoute ?? 0) - Number(b.arrow.onRoute ?? 0));
  const parts = [
    ...routeOnTop.map(drawArrow),
    ...panels.map(({ panel, at }) => drawPanel(sketch, panel, at)),
  ];
  return { markup: parts.map((part) => `\n${part}`).join(''), width: width + ROOM_FOR_LOOPS, height };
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
