// What the DOT and Mermaid writers share. Their nodes are numbered, so a designer's text is only ever a label.
import type { CaseMap, MapNode } from '../results.js';
import { type Arrow, type Note, Sketch, termsOf } from './sketch.js';

export interface Box {
  name: string;
  node: MapNode;
  lines: string[];
  state: 'unreachable' | 'trap' | 'route' | 'plain';
}

export interface Cluster {
  name: string;
  title: string;
  boxes: Box[];
}

export interface Diagram {
  title: string;
  clusters: Cluster[];
  loose: Box[];
  /** An arrow to a whole cluster has `cluster`, and `to` is its first box. */
  arrows: { arrow: Arrow; from: string; to: string; cluster?: string; label: string }[];
}

const SIGNS: Record<Note['kind'], string> = {
  lock: '',
  evidence: '',
  discs: '',
  code: '',
  fact: '+ ',
  danger: '✕ ',
  warning: '⚠ ',
};

export const LEGEND = [
  'Legend',
  'thick, with "move 1": the par route',
  'solid arrow: brings into play, or discards',
  'broken arrow: a lock, a branch, a look-up or evidence',
  '+ teaches a fact; [Q1] evidence for question 1',
  '✕ unreachable; ⚠ can soft-lock',
];

export function diagramOf(map: CaseMap): Diagram {
  const sketch = new Sketch(map);
  const boxes = sketch.boxes.map((node, index): Box => {
    return { name: `n${index}`, node, lines: linesOf(sketch, node), state: stateOf(node) };
  });
  const clusters = map.groups.map(({ key, title }, index) => {
    return { key, name: `cluster_${index}`, title, boxes: boxes.filter(({ node }) => node.group === key) };
  });
  const names = new Map(boxes.map(({ node, name }) => [node.key, name]));
  const arrows = sketch.arrows.flatMap((arrow) => {
    const cluster = clusters.find(({ key }) => key === arrow.to);
    const [from, to] = [names.get(arrow.from), names.get(arrow.to) ?? cluster?.boxes[0]?.name];
    const verb = arrow.kind === 'offers' ? '' : arrow.kind;
    const label = [arrow.fact?.title, verb, arrow.when].filter(Boolean).join(' ');
    return from && to ? [{ arrow, from, to, cluster: cluster?.name, label }] : [];
  });
  const loose = boxes.filter(({ node }) => !node.group);
  return { title: `${sketch.heading} (${sketch.verdict})`, clusters, loose, arrows };
}

function stateOf({ reachable, shuts, onRoute }: MapNode): Box['state'] {
  if (reachable === false) return 'unreachable';
  if (shuts || reachable === 'undecided') return 'trap';
  return onRoute ? 'route' : 'plain';
}

function linesOf(sketch: Sketch, node: MapNode): string[] {
  const notes = sketch.notesOf(node).map(({ kind, text, fact }) => {
    const tags = fact && sketch.tagsOf(fact);
    return `${SIGNS[kind]}${text}${tags ? ` [${tags}]` : ''}`;
  });
  const terms = [node.step && `move ${node.step}`, termsOf(node)].filter(Boolean).join(', ');
  return [[node.number, node.title].filter(Boolean).join(' '), terms, ...notes].filter(Boolean);
}
