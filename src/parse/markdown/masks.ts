// Characters that CommonMark would take for syntax where no writer means it. Each is hidden from the parser
// behind one of Unicode's noncharacters, which keeps every offset, and is put back in the tree.
import type { Nodes } from 'mdast';
import { withPlainSpaces } from '../source.js';

const MASKS: Record<string, string> = { ' ': '\ufdd4', '|': '\ufdd5', '?': '\ufdd6', '!': '\ufdd7' };
const SIGNS = Object.fromEntries(Object.entries(MASKS).map(([sign, hidden]) => [hidden, sign]));
const hide = (sign: string) => MASKS[sign] ?? sign;

const PATH = /(?:[^\n()<>"]|\([^\n()]{0,80}\)){1,400}?\.(?:png|jpe?g|gif|svg|webp|heic|avif|tiff?|bmp)/
  .source;
const PICTURE = new RegExp(
  `(!\\[(?:[^[\\]]|\\[[^[\\]]*\\])*\\]\\( *)(${PATH})(?= *(?:"[^"\\n]*" *)?\\))`,
  'gi',
);
const DEFINITION = new RegExp(`^([> ]*\\[[^[\\]\\n]+\\]: +)(${PATH})$`, 'gim');
const MENTION = /\[\[[^[\]\n]*\]\]/g;
/** The signs that start a line, among which a no-break space is just a space. */
const LEAD = /^(?:[^\S\n]|[>#]|(?:[-+*]|\d+[.)]|[`~]{3,}|\[[^[\]\n]+\]:)(?=[^\S\n]))+/gm;

export function mask(text: string): string {
  let masked = /[\u00a0\u2007\u202f]/.test(text) ? text.replace(LEAD, withPlainSpaces) : text;
  // Each of HTML's declarations would send the parser to the end of its paragraph.
  if (masked.includes('<')) masked = masked.replace(/(?<=<)(?:\?|!(?=[A-Za-z]|\[CDATA))/g, hide);
  if (!masked.includes('[')) return masked;
  const hideSpaces = (_: string, before: string, path: string) => before + path.replaceAll(' ', hide);
  masked = masked.replace(PICTURE, hideSpaces).replace(DEFINITION, hideSpaces);
  // The bar of a mention would end its cell.
  const mayHoldTable = /- *:?\||\| *:?-/.test(masked);
  return mayHoldTable ? masked.replace(MENTION, (mention) => mention.replaceAll('|', hide)) : masked;
}

export function unmask(node: Nodes): void {
  const restored = (text: string) => text.replace(/[\ufdd4-\ufdd7]/g, (hidden) => SIGNS[hidden] ?? hidden);
  if ('value' in node) node.value = restored(node.value);
  if ('url' in node) node.url = restored(node.url);
  if ('alt' in node && node.alt) node.alt = restored(node.alt);
  if ('children' in node) node.children.forEach(unmask);
}
