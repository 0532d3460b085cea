// A bundle's text as HTML. Whatever a designer wrote stays text, even in a bundle that was edited by hand.
import type { Block, Inline } from '../model/bundle.js';

/** Where an app serves a picture, and its size in pixels, by which a page can leave room for it. */
export interface Picture {
  url: string;
  width?: number;
  height?: number;
}

/** By their paths in the bundle. A built bundle exports these from its `pictures.js`. */
export type Pictures = Readonly<Record<string, Picture>>;

const TAGS = { paragraph: 'p', heading: 'h3', emphasis: 'em', strong: 'strong', strike: 's' };
const SAFE_LINK = /^(?:https?:\/\/|mailto:)/i;

/** A text of several paragraphs, such as a card's. Without `pictures`, each keeps its path in the bundle. */
export function textToHtml(blocks: Block[], pictures: Pictures = {}): string {
  return blocks.map((block) => blockToHtml(block, pictures)).join('');
}

/** A line, such as a caption, a lock or an instruction. */
export function lineToHtml(inlines: Inline[], pictures: Pictures = {}): string {
  return inlines.map((inline) => inlineToHtml(inline, pictures)).join('');
}

function blockToHtml(block: Block, pictures: Pictures): string {
  switch (block.type) {
    case 'paragraph':
    case 'heading':
      return element(TAGS[block.type], lineToHtml(block.children, pictures));
    case 'quote':
      return element('blockquote', textToHtml(block.blocks, pictures));
    case 'list': {
      const items = block.items.map((item) => element('li', textToHtml(item, pictures))).join('');
      return element(block.start === undefined ? 'ul' : 'ol', items, { start: block.start });
    }
    case 'code':
      return element('pre', element('code', escaped(block.text)));
    case 'table': {
      const row = (tag: string, cells: Inline[][]) => {
        const html = cells.map((cell, column) =>
          element(tag, lineToHtml(cell, pictures), { align: block.align[column] }),
        );
        return element('tr', html.join(''));
      };
      const head = block.head ? element('thead', row('th', block.head)) : '';
      return element('table', head + element('tbody', block.rows.map((cells) => row('td', cells)).join('')));
    }
    case 'rule':
      return '<hr>';
  }
}

function inlineToHtml(inline: Inline, pictures: Pictures): string {
  if (typeof inline === 'string') return escaped(inline);
  switch (inline.type) {
    case 'emphasis':
    case 'strong':
    case 'strike':
      return element(TAGS[inline.type], lineToHtml(inline.children, pictures));
    case 'code':
      return element('code', escaped(inline.text));
    case 'break':
      return '<br>';
    case 'link': {
      const words = lineToHtml(inline.children, pictures);
      return SAFE_LINK.test(inline.url)
        ? element('a', words, { href: inline.url, rel: 'noreferrer' })
        : words;
    }
    case 'image': {
      const { url = inline.src, width, height }: Partial<Picture> = pictures[inline.src] ?? {};
      return openingTag('img', {
        src: url,
        alt: inline.alt,
        ...(inline.icon ? { class: 'icon' } : { width, height }),
      });
    }
    case 'mention':
      return element('span', escaped(inline.text), {
        class: `mention ${inline.of}`,
        'data-number': inline.number,
      });
  }
}

type Attributes = Record<string, string | number | undefined>;

function element(tag: string, html: string, attributes: Attributes = {}): string {
  return `${openingTag(tag, attributes)}${html}</${tag}>`;
}

function openingTag(tag: string, attributes: Attributes): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return `<${tag}${given.map(([name, value]) => ` ${name}="${escaped(String(value))}"`).join('')}>`;
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
