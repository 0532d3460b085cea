import type { Definition, Nodes, RootContent } from 'mdast';
import type { Findings } from '../findings.js';
import { LIMITS, reportLimit } from '../limits.js';
import type { Place } from '../source.js';
import { placeIn, type Scalar } from '../yaml/value.js';
import { parsePlainMarkdown } from './plain.js';
import { type Flavour, parseAnyMarkdown } from './remark.js';
import { type Locate, type Section, splitSections } from './sections.js';

/** Parsed Markdown, whose mentions and pictures have yet to be looked up. */
export interface Prose {
  nodes: RootContent[];
  /** The text that the nodes' offsets count in. */
  text: string;
  locate: Locate;
  /** The targets of links written as `[words][label]`, by label. */
  definitions: Map<string, Definition>;
  damaged: boolean;
}

/** One piece for what stands before the first `## `, if anything does, and one from each `## ` on. */
export function parseMarkdown(text: string, locate: Locate, flavour: Flavour, findings: Findings): Prose[] {
  const definitions = new Map<string, Definition>();
  const parse = (section: Section, labels = ''): Prose => {
    const whole = section.text + labels;
    const nodes = parsePlainMarkdown(whole, flavour) ?? parseAnyMarkdown(whole, flavour);
    const tooDeep = nodes.find((node) => depthOf(node) > LIMITS.markdownNesting.most);
    const prose = { ...section, nodes, definitions };
    if (!tooDeep) return prose;
    if (!section.damaged) reportLimit(findings, 'markdownNesting', placeOf(tooDeep, prose));
    return { ...prose, nodes: nodes.slice(0, nodes.indexOf(tooDeep)), damaged: true };
  };
  const pieces = splitSections(text, locate, findings).map((section) => parse(section));
  for (const node of pieces.flatMap((piece) => piece.nodes)) {
    if (node.type === 'definition' && !definitions.has(node.identifier))
      definitions.set(node.identifier, node);
  }
  if (definitions.size === 0) return pieces;
  return pieces.map((piece) => {
    const labels = labelsUsedIn(piece.text, definitions);
    return labels === '' || piece.damaged ? piece : parse(piece, labels);
  });
}

/** A label may be defined under another card of the file, and the parser must know that it exists. */
function labelsUsedIn(text: string, definitions: Map<string, Definition>): string {
  const used = [...text.matchAll(/\[([^[\]]+)\]/g)].map(([, label = '']) =>
    label.trim().replace(/\s+/g, ' ').toLowerCase(),
  );
  return [...new Set(used)].map((label) => (definitions.has(label) ? `\n\n[${label}]: #` : '')).join('');
}

/** A text that players read, written as a YAML value. */
export function parseText(scalar: Scalar, flavour: Flavour, findings: Findings): Prose[] {
  return parseMarkdown(scalar.text, (start, end) => placeIn(scalar, start, end), flavour, findings);
}

function depthOf(node: Nodes): number {
  if (node.type !== 'list' && node.type !== 'listItem' && node.type !== 'blockquote') return 0;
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
  if ('children' in node) return node.children.map(wordsOf).join('');
  return 'value' in node ? node.value : '';
}
