// The map in Graphviz's language, for those who want to restyle it or lay it out themselves.

import type { CaseMap } from '../results.js';
import { type Box, type Diagram, diagramOf, LEGEND } from './diagram.js';
import { printable } from './sketch.js';
import { ARROW_STYLES, COLOURS } from './theme.js';
import { wrap } from './type.js';

const HEADS = { arrow: 'normal', open: 'vee', ring: 'odot', bar: 'tee', cross: 'box' };

const STATES: Record<Box['state'], string> = {
  unreachable: `style="filled,dashed" fillcolor="${COLOURS['danger-soft']}" color="${COLOURS.danger}"`,
  trap: `peripheries=2 fillcolor="${COLOURS['warning-soft']}" color="${COLOURS.warning}"`,
  route: `penwidth=2.5 fillcolor="${COLOURS['route-soft']}" color="${COLOURS.route}"`,
  plain: `fillcolor="${COLOURS.card}"`,
};

export function writeDot(map: CaseMap): string {
  const { title, clusters, loose, arrows } = diagramOf(map);
  const lines = [
    `graph [label=${label([title])} labelloc=t labeljust=l rankdir=LR compound=true fontname=Arial]`,
    'node [shape=box style=filled fontname=Arial fontsize=11]',
    'edge [fontname=Arial fontsize=9]',
    `legend [shape=note fillcolor="${COLOURS.paper}" label=${label(LEGEND)}]`,
    ...clusters.flatMap((cluster) => [
      `subgraph ${cluster.name} {`,
      `  graph [label=${label([cluster.title])} style=filled color="${COLOURS.panel}"]`,
      ...cluster.boxes.map((box) => `  ${writeBox(box)}`),
      '}',
    ]),
    ...loose.map(writeBox),
    ...arrows.map(writeArrow),
  ];
  return `digraph {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}

/** Graphviz reads entities and backslash codes in a label. `\l` ends a line that is flush left. */
function label(lines: string[]): string {
  const escaped = (line: string) => printable(line).replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;');
  const wrapped = lines.flatMap((line) => wrap(line, 11, 300, 8));
  return `"${wrapped.map((line) => `${escaped(line)}\\l`).join('')}"`;
}

function writeBox({ name, node, lines, state }: Box): string {
  const shape = { start: ' shape=oval', choice: ' shape=diamond' }[node.kind as string] ?? '';
  return `${name} [label=${label(lines)}${shape} ${STATES[state]}]`;
}

function writeArrow({ arrow, from, to, cluster, label: words }: Diagram['arrows'][number]): string {
  const { colour, line, head } = ARROW_STYLES[arrow.kind];
  const attributes = [
    words && `label=${label([words])}`,
    cluster && `lhead=${cluster}`,
    `style=${line} arrowhead=${HEADS[head]} color="${COLOURS[arrow.onRoute ? 'route' : colour]}"`,
    arrow.onRoute && 'penwidth=2.5',
  ];
  return `${from} -> ${to} [${attributes.filter(Boolean).join(' ')}]`;
}
