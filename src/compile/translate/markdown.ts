import type { Nodes } from 'mdast';
import { isContainer, offsetsOf, type Prose } from '../../parse/markdown/markdown.js';
import { composed } from '../../parse/names.js';
import type { WrittenText } from '../text/text.js';

/** A text as it was typed, without the writer's comments, and with each paragraph on one line. */
export function markdownOf({ pieces }: WrittenText): string {
  const blocks = pieces.flatMap((prose) =>
    prose.nodes.filter(({ type }) => type !== 'definition').map((node) => unwrapped(node, prose)),
  );
  return composed(blocks.join('\n\n'));
}

/** Wrapping a paragraph anew must not make its translation stale. */
function unwrapped(node: Nodes, prose: Prose): string {
  const { start, end } = offsetsOf(node);
  const typed = prose.text.slice(start, end);
  // A callout's title ends with its line.
  if (node.type === 'paragraph')
    return typed.replace(/^\[!.*\n|\\\n|(\n[> \t]*)/g, (kept, wrap) => (wrap ? ' ' : kept));
  if (!isContainer(node)) return typed;
  let [text, done] = ['', start];
  for (const child of node.children) {
    text += prose.text.slice(done, offsetsOf(child).start) + unwrapped(child, prose);
    done = offsetsOf(child).end;
  }
  return text + prose.text.slice(done, end);
}
