// The bundle's text as lines for a terminal.
import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';
import { forOneLine, forTerminal } from '../../../diagnostics/render/escape.js';
import { displayWidth } from '../../../diagnostics/render/width.js';
import type { Block, Inline } from '../../../model/bundle.js';
import { usesColour } from '../terminal.js';

const READABLE_WIDTH = 88;
const LEAST_WIDTH = 30;

export const paint = picocolors.createColors(usesColour());

type Style = (text: string) => string;

export function pageWidth(): number {
  return Math.max(LEAST_WIDTH, Math.min(READABLE_WIDTH, (process.stdout.columns || READABLE_WIDTH) - 1));
}

/** Word by word, so that no style runs across the end of a wrapped line. */
export function styled(text: string, style: Style): string {
  return text.replace(/[^ \n]+/g, (word) => style(word));
}

export function inlineText(inlines: Inline[]): string {
  return inlines.map(oneInline).join('');
}

function oneInline(inline: Inline): string {
  if (typeof inline === 'string') return forOneLine(inline);
  switch (inline.type) {
    case 'emphasis':
      return styled(inlineText(inline.children), paint.italic);
    case 'strong':
      return styled(inlineText(inline.children), paint.bold);
    case 'strike':
      // That words were struck out can be a clue, so it must show without colours too.
      return `~~${styled(inlineText(inline.children), paint.strikethrough)}~~`;
    case 'link':
      return `${inlineText(inline.children)} <${forOneLine(inline.url)}>`;
    case 'image':
      if (inline.icon) return forOneLine(`[${inline.alt}]`);
      return forOneLine(`[${inline.alt || 'picture'}: ${inline.src}]`);
    case 'mention':
      return styled(forOneLine(inline.text), inline.of === 'person' ? paint.magenta : paint.cyan);
    case 'code':
      return forOneLine(inline.text);
    case 'break':
      return '\n';
  }
}

export function widthOf(text: string): number {
  return displayWidth(stripVTControlCharacters(text));
}

export function wrap(text: string, width = pageWidth()): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of paragraph.split(' ')) {
      const line = lines.at(-1);
      if (line !== undefined && widthOf(line) + 1 + widthOf(word) <= width)
        lines.push(`${lines.pop()} ${word}`);
      else lines.push(word);
    }
    return lines;
  });
}

/** Puts `marker` before the first line, and lines the others up beneath it. */
export function hang(marker: string, lines: string[]): string[] {
  const indent = ' '.repeat(widthOf(marker));
  return lines.map((line, index) => `${index === 0 ? marker : indent}${line}`.trimEnd());
}

export function item(marker: string, text: string, width = pageWidth()): string[] {
  return hang(marker, wrap(text, width - widthOf(marker)));
}

/** Groups of lines with a blank line between them. Empty groups are left out. */
export function spaced(groups: string[][]): string[] {
  return groups
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index ? ['', ...lines] : lines));
}

export function blockLines(blocks: Block[], width = pageWidth()): string[] {
  return spaced(blocks.map((block) => oneBlock(block, width)));
}

function oneBlock(block: Block, width: number): string[] {
  switch (block.type) {
    case 'paragraph':
      return wrap(inlineText(block.children), width);
    case 'heading':
      return wrap(styled(inlineText(block.children), paint.bold), width);
    case 'quote':
      return blockLines(block.blocks, width - 2).map((line) => `> ${line}`);
    case 'list':
      return block.items.flatMap((blocks, index) => {
        const marker = block.start === undefined ? '- ' : `${block.start + index}. `;
        return hang(marker, blockLines(blocks, width - marker.length));
      });
    case 'code':
      return forTerminal(block.text).split('\n');
    case 'table':
      return tableLines(block, width);
    case 'rule':
      return ['* * *'];
  }
}

/** Columns where they fit the page, and otherwise one row after the other with its cells named. */
function tableLines({ align, head, rows }: Extract<Block, { type: 'table' }>, width: number): string[] {
  const cellsOf = (row: Inline[][]) => row.map((cell) => inlineText(cell).replaceAll('\n', ' '));
  const names = head && cellsOf(head).map((name) => styled(name, paint.bold));
  const body = rows.map(cellsOf);
  const all = names ? [names, ...body] : body;
  const widths = align.map((_, column) => Math.max(...all.map((row) => widthOf(row[column] ?? ''))));
  const lineOf = (row: string[]) =>
    row
      .map((cell, column) => padded(cell, widths[column] ?? 0, align[column]))
      .join(' │ ')
      .trimEnd();
  const rule = widths.map((one) => '─'.repeat(one)).join('─┼─');
  if (rule.length <= width) return [...(names ? [lineOf(names), rule] : []), ...body.map(lineOf)];
  const named = (cell: string, column: number) => (names?.[column] ? `${names[column]}: ${cell}` : cell);
  return body.flatMap((row) => item('- ', row.map(named).join('\n'), width));
}

function padded(cell: string, width: number, align: 'left' | 'center' | 'right' = 'left'): string {
  const room = width - widthOf(cell);
  const before = { left: 0, center: Math.floor(room / 2), right: room }[align];
  return ' '.repeat(before) + cell + ' '.repeat(room - before);
}

/** GitHub Actions obeys a line of a log that begins with `::`, and `##[` anywhere in one. */
export function printLines(lines: string[], before = ''): void {
  const harmless = lines.map((line) => line.replace(/^(\s*)::/, '$1\\::').replaceAll('##[', '## ['));
  if (lines.length > 0) process.stdout.write(`${before}${harmless.join('\n')}\n`);
}

export function heading(text: string): string[] {
  return wrap(styled(forOneLine(text), (word) => paint.bold(paint.yellow(word))));
}
