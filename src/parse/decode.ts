// The one place where bytes become text.
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Findings } from './findings.js';
import { LIMITS, reportLimit } from './limits.js';
import { Source } from './source.js';

/** A first zero byte later than this is damage, and no sign of UTF-16. */
const UTF_16_SHOWS_BY = 200;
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
  const encoding = typeof content === 'string' ? undefined : encodingOf(content);
  const text = typeof content === 'string' ? content : legacyHookDecode(content, encoding);
  const source = new Source(file, withPlainLineEnds(text));
  if (isBinary(source.text)) {
    const empty = new Source(file, '');
    findings.report('bad-encoding', empty.place(0, 0), 'This file is not plain text.', {
      hint: SAVE_AS_UTF_8,
    });
    findings.blind = true;
    return { source: empty, readable: false };
  }
  if (encoding === 'windows-1252' && !acceptLegacy(content as Uint8Array, source, findings)) {
    return { source, readable: false };
  }
  return { source, readable: !hasConflict(source, findings) };
}

/** Windows-1252 stands for all that is not sound Unicode. */
export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252' {
  // Without a byte-order mark, UTF-16 shows by the zero half of its first Latin letter, space or sign.
  const zero = bytes.indexOf(0);
  const unmarked = zero < 0 || zero > UTF_16_SHOWS_BY ? 'utf-8' : zero % 2 === 1 ? 'utf-16le' : 'utf-16be';
  const label = getBOMEncoding(bytes) ?? unmarked;
  try {
    new TextDecoder(label, { fatal: true }).decode(bytes);
    return label;
  } catch {
    return 'windows-1252';
  }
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

function acceptLegacy(bytes: Uint8Array, source: Source, findings: Findings): boolean {
  const isDamaged = getBOMEncoding(bytes) !== null;
  const start = Math.max(0, source.text.search(isDamaged ? /\ufffd/ : /[^\0-\x7f]/));
  const at = source.place(start, start + 1);
  if (isDamaged) {
    const message = 'This file mixes Unicode with another encoding, so its letters cannot be read for sure.';
    findings.report('bad-encoding', at, message, { hint: SAVE_AS_UTF_8 });
    findings.blind = true;
  } else {
    findings.report('legacy-encoding', at, 'This file is not UTF-8, so it was read as Windows-1252.', {
      hint: `Check that this character is the one you meant. ${SAVE_AS_UTF_8}`,
    });
  }
  return !isDamaged;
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
