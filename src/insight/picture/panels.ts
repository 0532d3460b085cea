// Sets the boxes of a sketch in panels: a deck, a location or a choice is one column of cards. The
// layout then moves a few dozen panels about instead of every card, and a deck keeps its order.
import type { MapNode } from '../results.js';
import { type Note, type Sketch, termsOf } from './sketch.js';
import { widthOf, wrap } from './type.js';

export const SIZE = { title: 13, note: 11, titleLine: 16, noteLine: 14, padding: 8, inset: 5, header: 24 };
export const BADGE = 22;
export const NOTE_INDENT = 15;
const WIDTH = 250;
const NARROW = 100;

/** Each `y` is measured from the top of the panel. */
export interface Row {
  node: MapNode;
  y: number;
  height: number;
  /** From the left of the panel to the title. */
  indent: number;
  title: string[];
  terms: string;
  notes: (Note & { y: number; lines: string[]; tags: string })[];
}

export interface Panel {
  /** Of its group or choice, or of its one node. */
  key: string;
  kind: 'group' | 'choice' | 'solution' | 'single';
  header?: string;
  width: number;
  height: number;
  rows: Row[];
}

export function panelsOf(sketch: Sketch): Panel[] {
  const placed = new Set<string>();
  const panel = (key: string, kind: Panel['kind'], nodes: MapNode[], title?: string): Panel => {
    for (const node of nodes) placed.add(node.key);
    placed.add(key);
    return setPanel(sketch, { key, kind }, nodes, title);
  };
  const { boxes, map } = sketch;
  const groups = map.groups.map(({ key, title }) =>
    panel(
      key,
      'group',
      boxes.filter(({ group }) => group === key),
      title,
    ),
  );
  const choices = boxes
    .filter(({ kind }) => kind === 'choice')
    .flatMap(({ key, title }) => {
      const keys = map.links.filter(({ from }) => from === key).map(({ to }) => to);
      const options = boxes.filter((box) => keys.includes(box.key));
      return options.some((option) => placed.has(option.key)) ? [] : [panel(key, 'choice', options, title)];
    });
  const questions = boxes.filter(({ kind }) => kind === 'question' || kind === 'accusation');
  const solution = questions.length > 0 ? [panel('solution', 'solution', questions, 'The solution')] : [];
  const singles = boxes
    .filter(({ key }) => !placed.has(key))
    .map((node) => panel(node.key, 'single', [node]));
  return [...groups, ...choices, ...singles, ...solution];
}

function setPanel(
  sketch: Sketch,
  panel: Pick<Panel, 'key' | 'kind'>,
  nodes: MapNode[],
  title?: string,
): Panel {
  const isBare = (node: MapNode) => node.kind === 'start' || node.kind === 'choice';
  const isNarrow = !title && nodes.every((node) => isBare(node) && sketch.notesOf(node).length === 0);
  const width = isNarrow ? NARROW : WIDTH;
  const header = title && wrap(title, SIZE.title + 1, width - 2 * SIZE.padding, 1)[0];
  let height = header ? SIZE.header : 0;
  const rows = nodes.map((node) => {
    const row = setRow(sketch, node, height, width);
    height += row.height;
    return row;
  });
  return { ...panel, header, width, height, rows };
}

function setRow(sketch: Sketch, node: MapNode, top: number, width: number): Row {
  const { padding, inset, note: small } = SIZE;
  const terms = termsOf(node) && (wrap(termsOf(node), small, width / 3, 1)[0] ?? '');
  const indent = padding + (node.step ? BADGE : 0) + (node.number ? widthOf(node.number, small) + 6 : 0);
  const room = width - indent - padding - (terms ? widthOf(terms, small) + 10 : 0);
  const title = wrap(node.title, SIZE.title, room, node.kind === 'card' ? 2 : 4);
  let y = top + inset + title.length * SIZE.titleLine;
  const notes = sketch.notesOf(node).map((note) => {
    const allTags = note.fact ? sketch.tagsOf(note.fact) : '';
    const tags = allTags && (wrap(allTags, small, width / 2, 1)[0] ?? '');
    const noteRoom = width - 2 * padding - NOTE_INDENT - (tags ? widthOf(tags, small) + 6 : 0);
    const lines = wrap(note.text, small, noteRoom, node.kind === 'card' ? 3 : 8);
    const set = { ...note, y, lines, tags };
    y += lines.length * SIZE.noteLine;
    return set;
  });
  return { node, y: top, height: y + inset - top, indent, title, terms, notes };
}
