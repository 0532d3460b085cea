// What keeps an SVG that looks fine in a drawing program from looking the same to players.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { quote } from '../../parse/findings.js';

export interface SvgFault {
  code: 'svg-not-shown' | 'svg-colours';
  /** Goes on from the picture's name. */
  message: string;
  hint: string;
}

const EXPORT_AGAIN = 'Export it again as plain SVG, or as PNG.';
const UNREAD = /<!--[\s\S]*?(?:-->|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)/g;
const VALUE = /=\s*(?:"[^"<]*"|'[^'<]*')/g;
const TAG = /<(\/?)([\w:.-]+)([\s/][^<>]*)?>/g;

export function svgFaults(bytes: Uint8Array): SvgFault[] {
  const text = legacyHookDecode(bytes);
  const faults: SvgFault[] = [];
  const markup = text.replace(UNREAD, '');
  const refusal = whyRefused(markup);
  if (refusal)
    faults.push({
      code: 'svg-not-shown',
      message: `will not show in a browser: ${refusal}`,
      hint: EXPORT_AGAIN,
    });
  const linked = /<(?:image|use)\s[^<>]*?href=["'](?!#|data:)([^"']+)/.exec(markup)?.[1];
  if (linked) {
    const message = `links to ${quote(linked)}, which neither a browser nor the printer will fetch`;
    faults.push({
      code: 'svg-not-shown',
      message,
      hint: 'Embed that file in the SVG, or export the whole as PNG.',
    });
  }
  const colour = /(?:fill|stroke|color)\s*(?::|=\s*["'])\s*(light-dark|var)\(/.exec(text)?.[1];
  if (colour) {
    const hint = 'Export it with fixed colours (in draw.io, set Appearance to Light), or as PNG.';
    faults.push({
      code: 'svg-colours',
      message: `has colours given with ${colour}(), which print as black`,
      hint,
    });
  }
  return faults;
}

/** Inside a page, a browser forgives all of these. In a file of its own, it forgives none. */
function whyRefused(markup: string): string | undefined {
  if (/^\s+<\?xml/.test(markup)) return 'there is space before its "<?xml"';
  if (!/xmlns(?::\w+)?\s*=\s*["'](?:http:\/\/www\.w3\.org\/2000\/svg|&\w+;)["']/.test(markup)) {
    return 'it lacks xmlns="http://www.w3.org/2000/svg"';
  }
  const entity = /&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)(?:\w+;)?/.exec(markup)?.[0];
  if (entity && !markup.includes('<!ENTITY')) return `XML does not know its ${quote(entity)}`;
  const declared = new Set([
    'xml',
    'xmlns',
    ...Array.from(markup.matchAll(/xmlns:([\w.-]+)/g), ([, name]) => name),
  ]);
  const open: string[] = [];
  for (const [, closes, name = '', attributes = ''] of markup.replace(VALUE, '').matchAll(TAG)) {
    const prefixes = Array.from(` ${name}${attributes}`.matchAll(/\s([\w.-]+):/g), ([, prefix]) => prefix);
    const unknown = prefixes.find((prefix) => !declared.has(prefix));
    if (unknown) return `it uses "${unknown}:" without an xmlns:${unknown}`;
    if (!closes && !attributes.endsWith('/')) open.push(name);
    else if (closes && open.at(-1) !== name) break;
    else if (closes) open.pop();
  }
  return open.length > 0 ? `its <${open.at(-1)}> is never closed` : undefined;
}
