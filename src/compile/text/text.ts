// The texts that players read, from a card or from YAML. Each remembers how it was written, for translators.
import type { Block, Inline } from '../../model/bundle.js';
import { type Prose, parseText } from '../../parse/markdown/markdown.js';
import type { Flavour } from '../../parse/markdown/remark.js';
import type { Scalar } from '../../parse/yaml/value.js';
import type { Context } from '../lower/context.js';
import { blocksOf } from './blocks.js';
import type { Passage } from './passage.js';

export type RichText = Block[] | Inline[];

export interface WrittenText extends Omit<Passage, 'prose'> {
  pieces: Prose[];
  flavour: Flavour;
}

const written = new WeakMap<object, WrittenText>();

/** Undefined for anything but the very array that one of the readers below gave. */
export function writtenAs(text: object): WrittenText | undefined {
  return written.get(text);
}

/** `path` is the file that the text stands in. */
export function readProse(prose: Prose, path: string, context: Context): Block[] {
  return readText({ pieces: [prose], flavour: 'blocks', path, context, mentions: [] }) as Block[];
}

/** A YAML value that may hold paragraphs, such as `intro`. */
export function readBlocks(typed: Scalar | undefined, context: Context, path = context.path): Block[] {
  return readValue(typed, 'blocks', context, path) as Block[];
}

/** A YAML value that is shown as one line, such as `ask`. */
export function readLine(typed: Scalar | undefined, context: Context, path = context.path): Inline[] {
  return readValue(typed, 'line', context, path) as Inline[];
}

function readValue(typed: Scalar | undefined, flavour: Flavour, context: Context, path: string): RichText {
  const pieces = typed ? parseText(typed, flavour, context.findings) : [];
  return readText({ pieces, flavour, path, context, mentions: [] });
}

export function readText(text: WrittenText): RichText {
  const blocks = text.pieces.flatMap((prose) => blocksOf(prose.nodes, { ...text, prose }));
  const result = text.flavour === 'line' ? asLine(blocks) : blocks;
  written.set(result, text);
  return result;
}

function asLine(blocks: Block[]): Inline[] {
  return blocks.flatMap((block, index): Inline[] => {
    const inlines = 'children' in block ? block.children : [];
    return index === 0 ? inlines : [{ type: 'break' }, ...inlines];
  });
}
