import type { Block, Case, Inline } from './bundle.js';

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
    if (block.type === 'table') return [block.head ?? [], ...block.rows].flat(2).flatMap(withDescendants);
    return 'children' in block ? block.children.flatMap(withDescendants) : [];
  });
}

function withDescendants(inline: Inline): Inline[] {
  if (typeof inline === 'string' || !('children' in inline)) return [inline];
  return [inline, ...inline.children.flatMap(withDescendants)];
}

/** The kinds of text in a case that the first release cannot show, as a bundle names them under `needs`. */
export function textNeeds(kase: Case): string[] {
  const types = new Set<unknown>();
  const visit = (value: object) => {
    if ('type' in value) types.add(value.type);
    const data = 'data' in value ? value.data : null;
    for (const part of Array.isArray(value) ? value : Object.values(value)) {
      if (typeof part === 'object' && part !== null && part !== data) visit(part);
    }
  };
  visit(kase);
  return [...(types.has('strike') ? ['strikethrough'] : []), ...(types.has('table') ? ['tables'] : [])];
}
