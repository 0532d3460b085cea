// Turns parsed Markdown into the bundle's own text, with mentions and pictures looked up.
import type { Image, ImageReference, Link, LinkReference, Nodes, PhrasingContent } from 'mdast';
import type { Block, Inline, Mention } from '../../model/bundle.js';
import { say } from '../../model/words.js';
import { quote } from '../../parse/findings.js';
import { offsetsOf, type Prose, parseText, placeOf, typedText } from '../../parse/markdown/markdown.js';
import type { MentionNode } from '../../parse/markdown/remark.js';
import { composed } from '../../parse/names.js';
import type { Scalar } from '../../parse/yaml/value.js';
import type { Context } from '../lower/context.js';
import type { NamedAs } from '../names/names.js';

const SAFE_URL = /^(?:https?:\/\/|mailto:)\S+$/i;

/** `path` is the file that the text stands in. */
export function readProse(prose: Prose, path: string, context: Context): Block[] {
  return new TextReader(prose, path, context).blocks(prose.nodes);
}

/** A YAML value that may hold paragraphs, such as `intro`. */
export function readBlocks(typed: Scalar | undefined, context: Context): Block[] {
  const pieces = typed ? parseText(typed, 'blocks', context.findings) : [];
  return pieces.flatMap((prose) => readProse(prose, context.path, context));
}

/** A YAML value that is shown as one line, such as `ask`. */
export function readLine(typed: Scalar | undefined, context: Context, path = context.path): Inline[] {
  const pieces = typed ? parseText(typed, 'line', context.findings) : [];
  const blocks = pieces.flatMap((prose) => readProse(prose, path, context));
  return blocks.flatMap((block, index): Inline[] => {
    const inlines = 'children' in block ? block.children : [];
    return index === 0 ? inlines : [{ type: 'break' }, ...inlines];
  });
}

class TextReader {
  constructor(
    private readonly prose: Prose,
    private readonly path: string,
    private readonly context: Context,
  ) {}

  blocks(nodes: Nodes[]): Block[] {
    return nodes.flatMap((node) => this.block(node) ?? []);
  }

  private block(node: Nodes): Block | undefined {
    switch (node.type) {
      case 'paragraph':
      case 'heading':
        return { type: node.type, children: this.inlines(node.children) };
      case 'blockquote':
        return { type: 'quote', blocks: this.blocks(node.children) };
      case 'list': {
        const items = node.children.map((item) => this.blocks(item.children));
        return node.ordered ? { type: 'list', start: node.start ?? 1, items } : { type: 'list', items };
      }
      case 'code':
        return { type: 'code', text: composed(node.value) };
      case 'thematicBreak':
        return { type: 'rule' };
      default:
        return undefined;
    }
  }

  private inlines(nodes: PhrasingContent[]): Inline[] {
    const inlines: Inline[] = [];
    for (const inline of nodes.flatMap((node) => this.inline(node))) {
      const last = inlines.at(-1);
      if (typeof inline === 'string' && typeof last === 'string') inlines[inlines.length - 1] = last + inline;
      else inlines.push(inline);
    }
    return inlines;
  }

  private inline(node: PhrasingContent): Inline | Inline[] {
    switch (node.type) {
      case 'text':
        if (node.value.includes('[[')) this.warnOfOpenMention(node);
        return composed(node.value.replaceAll('\n', ' '));
      case 'emphasis':
      case 'strong':
        return { type: node.type, children: this.inlines(node.children) };
      case 'inlineCode':
        return { type: 'code', text: composed(node.value.replaceAll('\n', ' ')) };
      case 'break':
        return { type: 'break' };
      case 'mention':
        return this.mention(node);
      case 'link':
      case 'linkReference':
        return this.link(node);
      case 'image':
      case 'imageReference':
        return this.image(node);
      default:
        return [];
    }
  }

  private mention(node: MentionNode): Inline | Inline[] {
    const bar = node.value.indexOf('|');
    const text = bar < 0 ? node.value : node.value.slice(0, bar).replace(/\\$/, '');
    const locate = (from: number, to: number) => {
      const { start, end } = offsetsOf(node);
      // Where the name runs over a line end, the next line's indentation or `>` lies in between.
      const extra = text.includes('\n')
        ? (typedText(node, this.prose).split('|')[0] ?? '').replace(/\]\]$/, '').length - 2 - text.length
        : 0;
      return this.prose.locate(start + 2 + from, Math.min(end, start + 2 + to + extra));
    };
    if (/\.(?:png|jpe?g|gif|svg|webp)$/i.test(text) && !this.context.names.has(text)) {
      this.context.findings.report(
        'bad-picture',
        placeOf(node, this.prose),
        'A picture cannot be shown with [[ ]].',
        {
          hint: `Write ![a description](${text}), with its path from this file.`,
        },
      );
      return [];
    }
    const named = this.context.names.find({ text, locate }, 'mention', ['card', 'deck', 'location']);
    if (!named) return [];
    const mention = mentionOf(named, this.context);
    const words =
      bar < 0
        ? ''
        : composed(node.value.slice(bar + 1))
            .replace(/\s+/g, ' ')
            .trim();
    if (words === '') return mention;
    const [, marks = '', inner = words] = /^(\*\*?|__?)(.+)\1$/.exec(words) ?? [];
    const isKnownByName = mention.of === 'person' || mention.of === 'location';
    const worded = { ...mention, text: isKnownByName ? inner : `${inner} (${mention.text})` };
    return marks === '' ? worded : { type: marks.length === 1 ? 'emphasis' : 'strong', children: [worded] };
  }

  private warnOfOpenMention(node: Nodes): void {
    const open = /(?<!\\)\[\[[^[\]\n]{0,40}\]?/.exec(typedText(node, this.prose));
    if (!open) return;
    const start = offsetsOf(node).start + open.index;
    const message = 'This "[[" is not closed with "]]", so players will read it as it stands.';
    this.context.findings.report(
      'unclosed-mention',
      this.prose.locate(start, start + open[0].length),
      message,
      {
        hint: 'Close the mention. For plain brackets, write \\[[.',
      },
    );
  }

  private link(node: Link | LinkReference): Inline | Inline[] {
    const [url, children] = [this.urlOf(node), this.inlines(node.children)];
    if (SAFE_URL.test(url)) return { type: 'link', url, children };
    const message = `The link to ${quote(url)} is left out, and only its words are kept.`;
    this.context.findings.report('dropped-link', placeOf(node, this.prose), message, {
      hint: 'A link starts with https://, http:// or mailto:. To point at a card, write [[its name]].',
    });
    return children;
  }

  private image(node: Image | ImageReference): Inline | Inline[] {
    const { pictures, findings } = this.context;
    const [url, whole] = [this.urlOf(node), placeOf(node, this.prose)];
    const typedAt = typedText(node, this.prose).lastIndexOf(url);
    const start = offsetsOf(node).start + typedAt;
    const at = typedAt < 0 ? whole : this.prose.locate(start, start + url.length);
    const src = pictures.find(withoutEscapes(url), at, this.path, findings);
    return src === undefined ? [] : { type: 'image', src, alt: composed(node.alt ?? '') };
  }

  private urlOf(node: Link | LinkReference | Image | ImageReference): string {
    return composed('url' in node ? node.url : (this.prose.definitions.get(node.identifier)?.url ?? ''));
  }
}

function mentionOf(named: NamedAs<'card' | 'deck' | 'location'>, context: Context): Mention {
  if (named.type === 'location') return { type: 'mention', of: 'location', text: named.title };
  if (named.type === 'deck') {
    const number = String(named.number);
    return { type: 'mention', of: 'deck', text: say(context, 'deck', { number }), number };
  }
  const { kind, title, number, label } = named.card;
  if (kind === 'person') return { type: 'mention', of: 'person', text: title, number };
  const text = label ? say(context, 'labelled', { kind: say(context, kind), label }) : number;
  return { type: 'mention', of: 'card', text, number };
}

/** Editors write a space in a picture's path as `%20`. */
function withoutEscapes(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}
