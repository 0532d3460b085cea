import type { Nodes, RootContent } from 'mdast';
import type { Findings } from '../findings.js';
import { LIMITS, reportLimit } from '../limits.js';
import { type Place, textAt } from '../source.js';
import { placeIn, type Scalar, shownText } from '../yaml/value.js';
import { mask, unmask } from './masks.js';
import { parsePlainMarkdown } from './plain.js';
import { type Flavour, parseAnyMarkdown } from './remark.js';
import { EMBEDDED, type Locate, type Section, splitSections } from './sections.js';

/** Parsed Markdown, whose mentions and pictures have yet to be looked up. */
export interface Prose {
  nodes: RootContent[];
  /** The text that the nodes' offsets count in. */
  text: string;
  locate: Locate;
  /** The addresses of links written as `[words][label]`, by label, and of embedded pictures, by what `text` has of them. */
  definitions: Map<string, string>;
  damaged: boolean;
}

/** One piece for what stands before the first `## `, if anything does, and one from each `## ` on. */
export function parseMarkdown(
  text: string,
  locate: Locate,
  flavour: Flavour,
  findings: Findings,
  known: ReadonlyMap<string, string> = new Map(),
): Prose[] {
  const definitions = new Map(known);
  const parse = (section: Section, labels = ''): Prose => {
    const masked = mask(section.text);
    const whole = masked + labels;
    const nodes = parsePlainMarkdown(whole, flavour) ?? parseAnyMarkdown(whole, flavour);
    const tooDeep = nodes.find((node) => depthOf(node) > LIMITS.markdownNesting.most);
    const prose = { ...section, nodes, definitions };
    if (!tooDeep && masked !== section.text) nodes.forEach(unmask);
    if (!tooDeep && section.text.includes(';base64,')) restorePictures(nodes, section, definitions);
    if (!tooDeep) return prose;
    if (!section.damaged) reportLimit(findings, 'markdownNesting', placeOf(tooDeep, prose));
    return { ...prose, nodes: nodes.slice(0, nodes.indexOf(tooDeep)), damaged: true };
  };
  const sections = splitSections(text, locate, findings);
  const pieces = sections.map((section) => parse(section));
  for (const piece of pieces) collectDefinitions(piece.nodes, definitions);
  if (definitions.size === 0) return pieces;
  return pieces.map((piece, index) => {
    const labels = labelsUsedIn(piece.text, definitions);
    return labels === '' || piece.damaged ? piece : parse(sections[index] as Section, labels);
  });
}

function collectDefinitions(nodes: Nodes[], definitions: Map<string, string>): void {
  for (const node of nodes) {
    if (isContainer(node)) collectDefinitions(node.children, definitions);
    else if (node.type === 'definition' && !definitions.has(node.identifier))
      definitions.set(node.identifier, node.url);
  }
}

/** The parser was spared the data of each embedded picture. */
function restorePictures(nodes: Nodes[], section: Section, definitions: Map<string, string>): void {
  for (const node of nodes) {
    if ('children' in node) restorePictures(node.children, section, definitions);
    const field = node.type === 'html' ? 'value' : 'url';
    const [shortened] =
      EMBEDDED.exec(node.type === 'html' ? node.value : 'url' in node ? node.url : '') ?? [];
    if (!shortened) continue;
    const { start, end } = offsetsOf(node);
    const [whole = ''] = EMBEDDED.exec(section.uncut(start, end)) ?? [];
    const address = whole === shortened ? (definitions.get(whole) ?? whole) : whole;
    definitions.set(shortened, address);
    Object.assign(node, { [field]: node.type === 'html' ? node.value.replace(shortened, address) : address });
  }
}

/** A label may be defined under another card of the file, and the parser must know that it exists. */
function labelsUsedIn(text: string, definitions: Map<string, string>): string {
  const used = [...text.matchAll(/\[([^[\]]+)\]/g)].map(([, label = '']) =>
    // CommonMark folds case in full, so that ß is ss.
    label
      .trim()
      .replace(/[ \t\n]+/g, ' ')
      .toLowerCase()
      .toUpperCase()
      .toLowerCase(),
  );
  return [...new Set(used)].map((label) => (definitions.has(label) ? `\n\n[${label}]: #` : '')).join('');
}

/** A text that players read, written as a YAML value. */
export function parseText(scalar: Scalar, flavour: Flavour, findings: Findings): Prose[] {
  return parseMarkdown(
    withLineEnds(shownText(scalar), scalar),
    (start, end) => placeIn(scalar, start, end),
    flavour,
    findings,
  );
}

/** YAML folds a line end into a space, which Chinese and Japanese must not get. */
function withLineEnds(text: string, scalar: Scalar): string {
  if (!/[\u2e80-\uffff] /.test(text)) return text;
  const wraps = new Set(Array.from(textAt(scalar).matchAll(/(\S)\n *(?=(\S))/g), ([, a, b]) => `${a} ${b}`));
  return text.replace(/(?<=[\u2e80-\uffff]) /g, (space, at) =>
    wraps.has(text.slice(at - 1, at + 2)) ? '\n' : space,
  );
}

export function isContainer(
  node: Nodes,
): node is Extract<Nodes, { type: 'list' | 'listItem' | 'blockquote' }> {
  return node.type === 'list' || node.type === 'listItem' || node.type === 'blockquote';
}

function depthOf(node: Nodes): number {
  if (!isContainer(node)) return 0;
  const deepest = node.children.reduce((most: number, child) => Math.max(most, depthOf(child)), 0);
  return deepest + (node.type === 'listItem' ? 0 : 1);
}

export function offsetsOf(node: Nodes): { start: number; end: number } {
  return { start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}

export function placeOf(node: Nodes, prose: Prose): Place {
  const { start, end } = offsetsOf(node);
  return prose.locate(start, end);
}

export function typedText(node: Nodes, prose: Prose): string {
  const { start, end } = offsetsOf(node);
  return prose.text.slice(start, end);
}

/** The words of a node without their markup, as for a title. */
export function wordsOf(node: Nodes): string {
  if (node.type === 'mention') return node.value.slice(node.value.indexOf('|') + 1);
  if (node.type === 'html' && /^<(?:br|\/?(?:a|b|i|u|em|strong|span))[\s/>]/i.test(node.value)) {
    return /^<br/i.test(node.value) ? ' ' : '';
  }
  if ('children' in node) return node.children.map(wordsOf).join('');
  return 'value' in node ? node.value : '';
}
