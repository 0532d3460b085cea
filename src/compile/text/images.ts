// The three ways to put a picture into a text: Markdown's, HTML's and Obsidian's.
import type { Html, Image, ImageReference, Nodes } from 'mdast';
import type { Inline } from '../../model/bundle.js';
import { quote } from '../../parse/findings.js';
import { offsetsOf, placeOf, typedText } from '../../parse/markdown/markdown.js';
import type { MentionNode } from '../../parse/markdown/remark.js';
import { composed } from '../../parse/names.js';
import { oneLine } from '../../parse/source.js';
import { splitMention } from './mentions.js';
import type { Passage } from './passage.js';

const PICTURE_FILE = /\.(?:png|jpe?g|gif|svg|webp|heic|avif|tiff?|bmp)$/i;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", '#39': "'" };

export function readImage(node: Image | ImageReference, passage: Passage): Inline[] {
  const url = 'url' in node ? node.url : (passage.prose.definitions.get(node.identifier) ?? '');
  return picture(node, url, node.alt ?? '', passage);
}

export function readImageTag(node: Html, passage: Passage): Inline[] {
  return picture(node, attributeOf(node, 'src'), attributeOf(node, 'alt'), passage);
}

function attributeOf({ value }: Html, wanted: string): string {
  for (const [, name = '', ...forms] of value.matchAll(
    /\s([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/g,
  )) {
    if (name.toLowerCase() !== wanted) continue;
    return forms
      .join('')
      .replace(/&(amp|lt|gt|quot|apos|#39);/g, (_, entity: string) => ENTITIES[entity] ?? '');
  }
  return '';
}

export function namesPicture(node: MentionNode, { context }: Passage): boolean {
  const name = splitMention(node).name.trim();
  return PICTURE_FILE.test(name) && !context.names.has(name);
}

/** `![[file]]`, with a description or a size after any bar. */
export function readEmbed(node: MentionNode, passage: Passage): Inline[] {
  const { name, words } = splitMention(node);
  const { prose, path, context } = passage;
  if (prose.text[offsetsOf(node).start - 1] !== '!') {
    const at = placeOf(node, prose);
    context.findings.report('bad-picture', at, `${quote(name)} is a picture, which cannot be mentioned.`, {
      hint: `To show it, write ![[${name}]].`,
      fix: { title: 'Show the picture', at: { ...at, end: at.start }, text: '!' },
    });
    return [];
  }
  const file = composed(name.trim());
  const [found = file] = context.pictures.endingIn(file, path);
  return picture(node, found, words.replace(/(?:^|\\?\|)\d+(?:x\d+)?$/, ''), passage);
}

function picture(node: Nodes, url: string, alt: string, { prose, path, context }: Passage): Inline[] {
  const typedAt = url === '' ? -1 : typedText(node, prose).lastIndexOf(url);
  const start = offsetsOf(node).start + typedAt;
  const at = typedAt < 0 ? placeOf(node, prose) : prose.locate(start, start + url.length);
  const src = context.pictures.find(composed(url), at, path, context.findings);
  return src === undefined ? [] : [{ type: 'image', src, alt: oneLine(composed(alt)) }];
}
