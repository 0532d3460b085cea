// The one place where bytes become text.
import type { Findings } from './findings.js';
import { LIMITS, reportLimit } from './limits.js';
import { Source } from './source.js';

/** Bytes 0x80 to 0x9F. Node 20's own decoder reads them as Latin-1 control characters. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const SAVE_AS_UTF_8 = 'Save it as plain text with the encoding UTF-8.';
const CONFLICT_MARKER = /^(?:<{7}(?: .*)?|>{7} [^>\n].*)$/m;

export interface Decoded {
  source: Source;
  /** False after an error that makes parsing pointless. */
  readable: boolean;
}

export function decodeSource(file: string, content: string | Uint8Array, findings: Findings): Decoded {
  if (content.length > LIMITS.fileBytes.most) {
    const source = new Source(file, '');
    reportLimit(findings, 'fileBytes', source.place(0, 0));
    findings.blind = true;
    return { source, readable: false };
  }
  const unicode = typeof content === 'string' ? content : decodeUnicode(content);
  const source = new Source(file, withPlainLineEnds(unicode ?? decodeWindows1252(content as Uint8Array)));
  if (isBinary(source.text)) {
    const empty = new Source(file, '');
    findings.report('bad-encoding', empty.place(0, 0), 'This file is not plain text.', {
      hint: SAVE_AS_UTF_8,
    });
    findings.blind = true;
    return { source: empty, readable: false };
  }
  const trusted = unicode !== undefined || acceptWindows1252(source, findings);
  return { source, readable: trusted && !hasConflict(source, findings) };
}

/** The encoding in which a file is read, so that an edit can save it in the same one. */
export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252' {
  return decodeUnicode(bytes) === undefined ? 'windows-1252' : unicodeEncodingOf(bytes);
}

function decodeUnicode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(unicodeEncodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function unicodeEncodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (!bytes.includes(0)) return 'utf-8';
  // Without a byte-order mark, UTF-16 shows by the zero half of every space and line end.
  let [even, odd] = [0, 0];
  for (let index = 0; index < bytes.length; index += 2) {
    if (bytes[index] === 0) even++;
    if (bytes[index + 1] === 0) odd++;
  }
  if (Math.max(even, odd) * 40 < bytes.length) return 'utf-8';
  return odd > even ? 'utf-16le' : 'utf-16be';
}

export function decodeWindows1252(bytes: Uint8Array): string {
  const units = Uint16Array.from(bytes, (byte) =>
    byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252.charCodeAt(byte - 0x80) : byte,
  );
  return new TextDecoder('utf-16le').decode(units);
}

function withPlainLineEnds(text: string): string {
  const lineEnd = /[\r\n]/.test(text) ? /\r\r\n|\r\n?/g : /[\x85\u2028\u2029]/g;
  // Joining files leaves byte-order marks at the start of lines, and old editors end a file with Ctrl-Z.
  const clean = text.replace(lineEnd, '\n').replace(/(^|\n)\ufeff+/g, '$1');
  return clean.endsWith('\x1a') ? clean.slice(0, -1) : clean;
}

function isBinary(text: string): boolean {
  return text.includes('\0') || text.startsWith('{\\rtf');
}

/** Refuses what is surely something else: damaged UTF-8, or the code page of another alphabet. */
function acceptWindows1252(source: Source, findings: Findings): boolean {
  const accent = '[\\x80-\\u2122]';
  const continuation = `[\\xa1-\\xbf${WINDOWS_1252}]`;
  const utf8 = new RegExp(`[ÂÃÐÑ]${continuation}|â€${continuation}|^ï»¿`).exec(source.text);
  const foreign = /[À-ÿ]{5}/.exec(source.text);
  const start = (utf8 ?? foreign)?.index ?? Math.max(0, source.text.search(new RegExp(accent)));
  const at = source.place(start, start + 1);
  if (!utf8 && !foreign) {
    findings.report('legacy-encoding', at, 'This file is not UTF-8, so it was read as Windows-1252.', {
      hint: `Check that this character is the one you meant. ${SAVE_AS_UTF_8}`,
    });
    return true;
  }
  const message = utf8
    ? 'This file mixes UTF-8 with another encoding, so its letters cannot be read for sure.'
    : 'This file is neither UTF-8, UTF-16 nor Windows-1252, so its letters cannot be read.';
  findings.report('bad-encoding', at, message, { hint: SAVE_AS_UTF_8 });
  findings.blind = true;
  return false;
}

function hasConflict(source: Source, findings: Findings): boolean {
  const marker = CONFLICT_MARKER.exec(source.text);
  if (!marker) return false;
  findings.report('merge-conflict', source.lineAt(marker.index), 'A merge conflict was left in this file.', {
    hint: 'Keep one of the two versions, and delete the marker lines <<<<<<<, ======= and >>>>>>>.',
  });
  findings.unread.push(source.text);
  return true;
}
