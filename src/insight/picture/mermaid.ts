// The map as a Mermaid flowchart, which wikis and code hosts draw by themselves.

import type { CaseMap } from '../results.js';
import { type Box, type Diagram, diagramOf, LEGEND } from './diagram.js';
import { printable } from './sketch.js';
import { ARROW_STYLES, COLOURS } from './theme.js';

const INK = `color:${COLOURS.ink}`;
const STATES: Record<Box['state'], string> = {
  unreachable: `fill:${COLOURS['danger-soft']},stroke:${COLOURS.danger},stroke-dasharray:5 3,${INK}`,
  trap: `fill:${COLOURS['warning-soft']},stroke:${COLOURS.warning},${INK}`,
  route: `fill:${COLOURS['route-soft']},stroke:${COLOURS.route},stroke-width:3px,${INK}`,
  plain: `fill:${COLOURS.card},stroke:${COLOURS.line},${INK}`,
};

export function writeMermaid(map: CaseMap): string {
  const { title, clusters, loose, arrows } = diagramOf(map);
  const lines = [
    `legend[${label([title, ...LEGEND])}]:::plain`,
    ...clusters.flatMap((cluster) => [
      `subgraph ${cluster.name} [${label([cluster.title])}]`,
      ...cluster.boxes.map((box) => `  ${writeBox(box)}`),
      'end',
    ]),
    ...loose.map(writeBox),
    ...arrows.map(writeArrow),
    ...Object.entries(STATES).map(([state, style]) => `classDef ${state} ${style}`),
  ];
  return `flowchart LR\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

/**
 * Mermaid reads HTML, Markdown, formulas and directives in a label, so most punctuation goes as an entity.
 * It finds a formula's `$$` and an icon's `fa:fa-` even then, unless an invisible word joiner parts them.
 */
function label(lines: string[]): string {
  const escaped = (line: string) =>
    printable(line)
      .replace(/\$(?=\$)|:(?=fa-)/g, '$&\u2060')
      .replace(/[!-'*+/:-@[-`{-~]|^-|(?<=^\d+)[.)](?= )/g, (character) => `#${character.charCodeAt(0)};`);
  return `"${lines.map(escaped).join('<br>')}"`;
}

function writeBox({ name, node, lines, state }: Box): string {
  const text = label(lines);
  if (node.kind === 'start') return `${name}([${text}]):::${state}`;
  return node.kind === 'choice' ? `${name}{${text}}:::${state}` : `${name}[${text}]:::${state}`;
}

function writeArrow({ arrow, from, to, cluster, label: words }: Diagram['arrows'][number]): string {
  const { line, head } = ARROW_STYLES[arrow.kind];
  const plainShaft = line === 'solid' ? '--' : '-.-';
  const shaft = arrow.onRoute ? '==' : plainShaft;
  const tip = head === 'cross' || head === 'bar' ? 'x' : '>';
  return `${from} ${shaft}${tip}${words && `|${label([words])}|`} ${cluster ?? to}`;
}
