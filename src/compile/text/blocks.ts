// Turns parsed Markdown into the bundle's own blocks.
import type { Heading, Nodes, Table } from 'mdast';
import type { Block } from '../../model/bundle.js';
import { ATTRIBUTES } from '../../parse/markdown/attributes.js';
import { composed } from '../../parse/names.js';
import { quotedBlocks, withAsidesQuoted } from './dialects.js';
import { readInlines } from './inlines.js';
import { warnOfColumns } from './leftovers.js';
import type { Passage } from './passage.js';

const ENDS_HEADING = new RegExp(` ?${ATTRIBUTES}$`);

export function blocksOf(nodes: Nodes[], passage: Passage): Block[] {
  return withAsidesQuoted(nodes).flatMap((node) => blockOf(node, passage) ?? []);
}

function blockOf(node: Nodes, passage: Passage): Block | undefined {
  switch (node.type) {
    case 'paragraph':
      return { type: 'paragraph', children: readInlines(node.children, passage) };
    case 'heading':
      return readHeading(node, passage);
    case 'blockquote': {
      const isOnlyLabels =
        node.children.length > 0 && node.children.every(({ type }) => type === 'definition');
      return isOnlyLabels ? undefined : { type: 'quote', blocks: blocksOf(quotedBlocks(node), passage) };
    }
    case 'list': {
      const items = node.children.map((item) => blocksOf(item.children, passage));
      return node.ordered ? { type: 'list', start: node.start ?? 1, items } : { type: 'list', items };
    }
    case 'table':
      return readTable(node, passage);
    case 'code':
      return { type: 'code', text: composed(node.value) };
    case 'thematicBreak':
      warnOfColumns(node, passage);
      return { type: 'rule' };
    default:
      return undefined;
  }
}

function readHeading(node: Heading, passage: Passage): Block {
  const children = readInlines(node.children, passage).flatMap((inline, index, all) =>
    typeof inline === 'string' && index === all.length - 1 ? inline.replace(ENDS_HEADING, '') || [] : inline,
  );
  return { type: 'heading', children };
}

/** Other programs drop the cells beyond the head's. Here they join the last one, so that no word is lost. */
function readTable(node: Table, passage: Passage): Block {
  const align = (node.align ?? []).map((side) => side ?? 'left');
  const [head = [], ...rows] = node.children.map(({ children: cells }) =>
    align.map((_, column) => {
      const own = cells.slice(column, column === align.length - 1 ? undefined : column + 1);
      const filled = own.filter((cell) => cell.children.length > 0);
      const nodes = filled.flatMap((cell) => [{ type: 'text' as const, value: ' | ' }, ...cell.children]);
      return readInlines(nodes.slice(1), passage);
    }),
  );
  return head.some((cell) => cell.length > 0)
    ? { type: 'table', align, head, rows }
    : { type: 'table', align, rows };
}
