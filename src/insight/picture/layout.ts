// Graphviz places the panels and finds the arrows' ways between them. It is given sizes only, never text.
import { START } from '../links.js';
import { type Panel, SIZE } from './panels.js';
import type { Arrow } from './sketch.js';

export type Point = [x: number, y: number];

export interface Layout {
  width: number;
  height: number;
  /** With their top left corners. */
  panels: { panel: Panel; at: Point }[];
  /** Each path is a start and then three points for each cubic curve. */
  arrows: { arrow: Arrow; path: Point[]; isFaint: boolean }[];
}

/** Where an arrow meets the side of a panel. */
interface Anchor {
  panel: number;
  y: number;
}

interface Span {
  arrow: Arrow;
  from: Anchor;
  to: Anchor;
  /** `from` and `to` are swapped. */
  isTurned?: boolean;
}

/** What is used of Graphviz's JSON output. Its y axis points up. */
interface Placed {
  bb: string;
  objects: { name: string; pos?: string }[];
  edges?: { id: string; pos?: string }[];
}

const BRINGS = new Set<Arrow['kind']>(['opens', 'takes', 'offers', 'pairs', 'hints']);
/** With more arrows of conditions than this, they would stretch the picture, and go behind the panels. */
const MOST_ROUTED_TESTS = 45;

export async function layOut(panels: Panel[], arrows: Arrow[]): Promise<Layout> {
  const spans = spansOf(panels, arrows);
  const bringing = spans.filter(({ arrow }) => BRINGS.has(arrow.kind));
  const tests = spans.filter(({ arrow }) => !BRINGS.has(arrow.kind));
  const isCrowded = tests.length > MOST_ROUTED_TESTS;
  const routed = withoutCircles([...inOrderOfPlay(bringing), ...(isCrowded ? [] : tests)]);
  const { instance } = await import('@viz-js/viz');
  const output = (await instance()).renderString(writeGraph(panels, routed), { format: 'json0' });
  const placed = JSON.parse(output) as Placed;
  const [, , width = 0, height = 0] = placed.bb.split(',').map(Number);
  const pointAt = (text = ''): Point => {
    const [x = 0, y = 0] = text.split(',').map(Number);
    return [x, height - y];
  };
  const centres = new Map(placed.objects.map(({ name, pos }) => [name, pointAt(pos)]));
  const boxes = panels.map((panel, index) => {
    const [x, y] = centres.get(`p${index}`) ?? [0, 0];
    return { panel, at: [x - panel.width / 2, y - panel.height / 2] satisfies Point };
  });
  const ways = new Map<Arrow, Point[]>();
  for (const { id, pos } of placed.edges ?? []) {
    const [span, points] = [routed[Number(id)], pos?.split(' ').map(pointAt)];
    if (span && points) ways.set(span.arrow, span.isTurned ? points.reverse() : points);
  }
  const paths = spans.map((span) => {
    const way = ways.get(span.arrow);
    return {
      arrow: span.arrow,
      path: way ?? directPath(boxes, span),
      isFaint: isCrowded && !BRINGS.has(span.arrow.kind) && span.arrow.kind !== 'discards',
    };
  });
  return { width, height, panels: boxes, arrows: paths };
}

function spansOf(panels: Panel[], arrows: Arrow[]): Span[] {
  const anchors = new Map<string, Anchor>();
  for (const [panel, { key, rows }] of panels.entries()) {
    anchors.set(key, { panel, y: SIZE.header / 2 });
    for (const { node, y, notes } of rows) {
      anchors.set(node.key, { panel, y: y + SIZE.inset + SIZE.titleLine / 2 });
      for (const { fact, y: top } of notes) {
        if (fact) anchors.set(`${node.key} ${fact.key}`, { panel, y: top + SIZE.noteLine / 2 });
      }
    }
  }
  return arrows.flatMap((arrow) => {
    const from = anchors.get(arrow.fact ? `${arrow.from} ${arrow.fact.key}` : arrow.from);
    const to = anchors.get(arrow.to);
    // The panel of a choice shows its options by holding them.
    const isShown = from && panels[from.panel]?.kind === 'choice' && panels[from.panel]?.key === arrow.from;
    return from && to && !isShown ? [{ arrow, from, to }] : [];
  });
}

/** Graphviz is only given arrows that run from left to right, so one that would close a circle is turned round. */
function withoutCircles(spans: Span[]): Span[] {
  const next = new Map<number, number[]>();
  const downstreamOf = (panel: number) => {
    const found = new Set([panel]);
    for (const one of found) for (const other of next.get(one) ?? []) found.add(other);
    return found;
  };
  return spans
    .filter(({ from, to }) => from.panel !== to.panel)
    .map((span) => {
      const isTurned = downstreamOf(span.to.panel).has(span.from.panel);
      const [from, to] = isTurned ? [span.to, span.from] : [span.from, span.to];
      next.set(from.panel, [...(next.get(from.panel) ?? []), to.panel]);
      return { arrow: span.arrow, from, to, isTurned };
    });
}

/** Breadth first from the start and the news. */
function inOrderOfPlay(spans: Span[]): Span[] {
  const targets = new Set(spans.map(({ to }) => to.panel));
  const ordered = new Set(spans.filter(({ from }) => !targets.has(from.panel)));
  for (const { to } of ordered) for (const span of spans) if (span.from.panel === to.panel) ordered.add(span);
  return [...new Set([...ordered, ...spans])];
}

function writeGraph(panels: Panel[], spans: Span[]): string {
  const ends = spans.flatMap(({ from, to }) => [from, to]);
  const nodes = panels.map((panel, index) => {
    const ports = new Set(ends.filter((end) => end.panel === index).map(({ y }) => y));
    return `p${index} [label=<${writeTable(
      panel,
      [...ports].sort((a, b) => a - b),
    )}>]`;
  });
  const edges = spans.map(({ arrow, from, to }, id) => {
    const weight = BRINGS.has(arrow.kind) ? 4 : 1;
    return `p${from.panel}:y${from.y}:e -> p${to.panel}:y${to.y}:w [id=${id} weight=${weight}]`;
  });
  const first = panels.findIndex(({ key }) => key === START);
  const last = panels.findIndex(({ kind }) => kind === 'solution');
  return [
    'digraph {',
    'graph [rankdir=LR ranksep=1.05 nodesep=0.2]',
    'node [shape=plain fontsize=1]',
    'edge [arrowhead=none]',
    ...nodes,
    ...edges,
    ...(first < 0 ? [] : [`{ rank=min p${first} }`]),
    ...(last < 0 ? [] : [`{ rank=max p${last} }`]),
    '}',
  ].join('\n');
}

/** An empty table of the panel's size, with a thin cell at the height of each port. */
function writeTable({ width, height }: Panel, ports: number[]): string {
  const cell = (size: number, port = '') =>
    `<tr><td ${port} fixedsize="true" width="${width}" height="${size}"></td></tr>`;
  const cells = ports.map((y, index) => cell(y - (ports[index - 1] ?? -1) - 2) + cell(2, `port="y${y}"`));
  const rest = cell(height - (ports.at(-1) ?? -1) - 1);
  return `<table border="0" cellspacing="0" cellpadding="0">${cells.join('')}${rest}</table>`;
}

/** One curve between the sides that face each other, or round the right side within a column. */
function directPath(boxes: Layout['panels'], span: Span): Point[] {
  const sidesAt = ({ panel, y }: Anchor) => {
    const [left = 0, top = 0] = boxes[panel]?.at ?? [];
    return { left, right: left + (boxes[panel]?.panel.width ?? 0), y: top + y };
  };
  const [from, to] = [sidesAt(span.from), sidesAt(span.to)];
  const curve = (start: number, leaving: number, end: number, arriving: number): Point[] => [
    [start, from.y],
    [start + leaving, from.y],
    [end + arriving, to.y],
    [end, to.y],
  ];
  const pull = (gap: number) => Math.min(160, Math.max(30, gap / 2));
  if (from.right < to.left)
    return curve(from.right, pull(to.left - from.right), to.left, -pull(to.left - from.right));
  if (to.right < from.left)
    return curve(from.left, -pull(from.left - to.right), to.right, pull(from.left - to.right));
  const bulge = Math.min(70, 24 + Math.abs(from.y - to.y) / 8);
  return curve(from.right, bulge, to.right, bulge);
}
