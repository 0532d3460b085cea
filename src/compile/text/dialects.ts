// What other programs write, put into the Markdown that we know. The parsed tree is kept between runs, so
// nothing here changes it.
import type { Blockquote, Nodes, Paragraph, PhrasingContent } from 'mdast';
import { ATTRIBUTES } from '../../parse/markdown/attributes.js';

const CALLOUT = /^\[![\w-]+(?:\|[^\]]*)?\][-+]? */;

/** The blocks of a quote. A callout loses its `[!note]`, and its title becomes a paragraph in bold. */
export function quotedBlocks({ children }: Blockquote): Nodes[] {
  const [first, ...rest] = children;
  const [opening, ...others] = first?.type === 'paragraph' ? first.children : [];
  if (opening?.type !== 'text' || !CALLOUT.test(opening.value)) return children;
  const [title, body] = splitAtLineEnd([
    { ...opening, value: opening.value.replace(CALLOUT, '') },
    ...others,
  ]);
  const isBold = title.length === 1 && title[0]?.type === 'strong';
  const heading = title.length === 0 || isBold ? title : [{ type: 'strong' as const, children: title }];
  return [...paragraphOf(heading), ...paragraphOf(body), ...rest];
}

function splitAtLineEnd(nodes: PhrasingContent[]): [PhrasingContent[], PhrasingContent[]] {
  const at = nodes.findIndex(
    (node) => node.type === 'break' || (node.type === 'text' && node.value.includes('\n')),
  );
  const node = nodes[at];
  const filled = (some: PhrasingContent[]) => some.filter((one) => one.type !== 'text' || one.value !== '');
  if (!node) return [filled(nodes), []];
  if (node.type !== 'text') return [filled(nodes.slice(0, at)), nodes.slice(at + 1)];
  const end = node.value.indexOf('\n');
  return [
    filled([...nodes.slice(0, at), { ...node, value: node.value.slice(0, end) }]),
    filled([{ ...node, value: node.value.slice(end + 1) }, ...nodes.slice(at + 1)]),
  ];
}

function paragraphOf(children: PhrasingContent[]): Paragraph[] {
  return children.length === 0 ? [] : [{ type: 'paragraph', children }];
}

function isTag(node: Nodes | undefined, pattern: RegExp): boolean {
  return node?.type === 'html' && pattern.test(node.value);
}

/** Notion exports a callout between `<aside>` and `</aside>`. It becomes a quote. */
export function withAsidesQuoted(nodes: Nodes[]): Nodes[] {
  const hasTag = (pattern: RegExp, end: 0 | -1) => (node: Nodes) =>
    node.type === 'paragraph' && isTag(node.children.at(end), pattern);
  const start = nodes.findIndex(hasTag(/^<aside>$/i, 0));
  const length = start < 0 ? 0 : nodes.slice(start).findIndex(hasTag(/^<\/aside>$/i, -1)) + 1;
  if (length === 0) return nodes;
  const children = nodes
    .slice(start, start + length)
    .flatMap((node): Nodes | Nodes[] =>
      node.type === 'paragraph'
        ? paragraphOf(trimmed(node.children.filter((one) => !isTag(one, /^<\/?aside>$/i))))
        : node,
    );
  const quote = { type: 'blockquote', children } as Blockquote;
  return [...nodes.slice(0, start), quote, ...withAsidesQuoted(nodes.slice(start + length))];
}

function trimmed(nodes: PhrasingContent[]): PhrasingContent[] {
  return nodes.flatMap((node, index): PhrasingContent[] => {
    if (node.type !== 'text') return [node];
    const started = index === 0 ? node.value.trimStart() : node.value;
    const value = index === nodes.length - 1 ? started.trimEnd() : started;
    return value === '' ? [] : [{ ...node, value }];
  });
}

const STYLES: Record<string, 'strong' | 'emphasis' | 'delete'> = {
  b: 'strong',
  strong: 'strong',
  i: 'emphasis',
  em: 'emphasis',
  s: 'delete',
  del: 'delete',
  strike: 'delete',
};

/** `<b>so</b>`, and the like that Markdown has too. A tag with no partner stays. */
export function withTagsPaired(nodes: PhrasingContent[]): PhrasingContent[] {
  if (!nodes.some((node) => node.type === 'html')) return nodes;
  const done: PhrasingContent[] = [];
  const open = new Map<string, number>();
  for (const node of nodes) {
    const [, slash, typed = ''] = (node.type === 'html' && /^<(\/?)(\w+)>$/.exec(node.value)) || [];
    const name = typed.toLowerCase();
    const [type, start] = [Object.hasOwn(STYLES, name) ? STYLES[name] : undefined, open.get(name)];
    if (type && slash && start !== undefined) {
      const [, ...children] = done.splice(start);
      done.push({ type, children });
      for (const [other, at] of open) if (at >= start) open.delete(other);
      continue;
    }
    if (type && !slash) open.set(name, done.length);
    done.push(node);
  }
  return done;
}

const AFTER_NODE = new RegExp(`^${ATTRIBUTES}`);
const AFTER_SPAN = new RegExp(`\\]${ATTRIBUTES}`);
const TAKES_ATTRIBUTES = ['image', 'imageReference', 'link', 'linkReference', 'inlineCode'];

/** pandoc's `{width="2in"}` after a picture or link goes, and `[words]{.underline}` leaves its words. */
export function withoutAttributes(nodes: PhrasingContent[]): PhrasingContent[] {
  if (!nodes.some((node) => node.type === 'text' && node.value.includes('{'))) return nodes;
  const copies = nodes.map((node) => ({ ...node }));
  for (const [index, node] of copies.entries()) {
    if (node.type !== 'text') continue;
    if (TAKES_ATTRIBUTES.includes(copies[index - 1]?.type ?? ''))
      node.value = node.value.replace(AFTER_NODE, '');
    for (let end = AFTER_SPAN.exec(node.value); end; end = AFTER_SPAN.exec(node.value)) {
      const words = { ...node, value: node.value.slice(0, end.index) };
      const opener = [...copies.slice(0, index), words].findLast(
        (one) => one.type === 'text' && one.value.includes('['),
      );
      if (opener?.type !== 'text') break;
      opener.value = opener.value.replace(/\[(?=[^[]*$)/, '');
      node.value = words.value + node.value.slice(end.index + end[0].length);
    }
  }
  return copies;
}
