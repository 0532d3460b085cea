import type { Block, Inline } from './bundle.js';

/** The words of a line of text, without emphasis. */
export function plainText(inlines: Inline[]): string {
  return inlines.map(plainInline).join('');
}

function plainInline(inline: Inline): string {
  if (typeof inline === 'string') return inline;
  if ('children' in inline) return plainText(inline.children);
  if (inline.type === 'image') return inline.alt;
  return inline.type === 'break' ? '\n' : inline.text;
}

/** Every inline node in some blocks, nested ones included, in reading order. */
export function inlinesIn(blocks: Block[]): Inline[] {
  return blocks.flatMap((block) => {
    if (block.type === 'quote') return inlinesIn(block.blocks);
    if (block.type === 'list') return block.items.flatMap(inlinesIn);
    return 'children' in block ? block.children.flatMap(withDescendants) : [];
  });
}

function withDescendants(inline: Inline): Inline[] {
  if (typeof inline === 'string' || !('children' in inline)) return [inline];
  return [inline, ...inline.children.flatMap(withDescendants)];
}
