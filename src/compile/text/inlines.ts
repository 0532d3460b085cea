// Turns the words of a paragraph into the bundle's own, with mentions and pictures looked up.
import type { Html, Link, LinkReference, PhrasingContent, Text } from 'mdast';
import type { Inline } from '../../model/bundle.js';
import { plainText } from '../../model/text.js';
import { quote } from '../../parse/findings.js';
import { placeOf, typedText } from '../../parse/markdown/markdown.js';
import { composed } from '../../parse/names.js';
import { withIcons } from '../lower/look/icons.js';
import { withoutAttributes, withTagsPaired } from './dialects.js';
import { namesPicture, readEmbed, readImage, readImageTag } from './images.js';
import { warnOfFootnote, warnOfHtml, warnOfLeftovers } from './leftovers.js';
import { readMention } from './mentions.js';
import type { Passage } from './passage.js';

const SAFE_URL = /^(?:https?:\/\/|mailto:)\S+$/i;
/** Chinese and Japanese, with their punctuation. Korean has spaces between its words. */
const UNSPACED = /[\u2e80-\u30ff\u31a0-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff9f\u{20000}-\u{3ffff}]/u;

export function readInlines(typed: PhrasingContent[], passage: Passage): Inline[] {
  const nodes = withoutAttributes(withTagsPaired(typed));
  const inlines: Inline[] = [];
  for (const inline of nodes.flatMap((node, index) => readInline(node, nodes[index + 1], passage))) {
    const last = inlines.at(-1);
    if (typeof inline === 'string' && typeof last === 'string') inlines[inlines.length - 1] = last + inline;
    else if (inline !== '') inlines.push(inline);
  }
  return inlines.flatMap((inline, index) => {
    if (typeof inline !== 'string') return inline;
    const text = inline.includes('\n') ? unwrapped(inline, inlines[index - 1], inlines[index + 1]) : inline;
    return text === '' ? [] : withIcons(text, passage.context.icons);
  });
}

/** A line end is a space, unless it follows a break or stands in a script that has no spaces. */
function unwrapped(text: string, before: Inline = '', after: Inline = ''): string {
  return text.replace(/\n/g, (_, at: number) => {
    const left = at > 0 ? text.slice(Math.max(0, at - 2), at) : plainText([before]).slice(-2);
    const right = at + 1 < text.length ? text.slice(at + 1, at + 3) : plainText([after]).slice(0, 2);
    const sides = [[...left].at(-1) ?? '', [...right][0] ?? ''];
    const isUnspaced =
      sides.some((side) => UNSPACED.test(side)) &&
      sides.every((side) => UNSPACED.test(side) || /[“”‘’…—]/.test(side));
    return isUnspaced || sides.includes('\n') ? '' : ' ';
  });
}

function readInline(
  node: PhrasingContent,
  next: PhrasingContent | undefined,
  passage: Passage,
): Inline | Inline[] {
  switch (node.type) {
    case 'text':
      return readText(node, next, passage);
    case 'emphasis':
    case 'strong':
      return { type: node.type, children: readInlines(node.children, passage) };
    case 'delete':
      return { type: 'strike', children: readInlines(node.children, passage) };
    case 'inlineCode':
      return { type: 'code', text: composed(node.value.replaceAll('\n', ' ')) };
    case 'break':
      return { type: 'break' };
    case 'mention':
      return namesPicture(node, passage) ? readEmbed(node, passage) : readMention(node, passage);
    case 'link':
    case 'linkReference':
      return readLink(node, passage);
    case 'image':
    case 'imageReference':
      return readImage(node, passage);
    case 'html':
      return readHtml(node, passage);
    default:
      return [];
  }
}

function readText(node: Text, next: PhrasingContent | undefined, passage: Passage): string {
  warnOfLeftovers(node, passage);
  const startsEmbed = next?.type === 'mention' && namesPicture(next, passage);
  return composed(startsEmbed ? node.value.replace(/!$/, '') : node.value);
}

function readHtml(node: Html, passage: Passage): Inline | Inline[] {
  if (/^<\/?br[\s/>]/i.test(node.value)) return { type: 'break' };
  if (/^<img\s/i.test(node.value)) return readImageTag(node, passage);
  warnOfHtml(node, passage);
  return composed(node.value);
}

function readLink(node: Link | LinkReference, passage: Passage): Inline | Inline[] {
  const { prose, context } = passage;
  if (node.type === 'linkReference' && node.identifier.startsWith('^')) {
    warnOfFootnote(node, passage);
    return typedText(node, prose);
  }
  const url = composed('url' in node ? node.url : (prose.definitions.get(node.identifier) ?? ''));
  const children = readInlines(node.children, passage);
  if (SAFE_URL.test(url)) return { type: 'link', url, children };
  const message = `The link to ${quote(url)} is left out, and only its words are kept.`;
  context.findings.report('dropped-link', placeOf(node, prose), message, {
    hint: 'A link starts with https://, http:// or mailto:. To point at a card, write [[its name]].',
  });
  return children;
}
