// A photo says where and when it was taken, and with whose phone. None of that is published.
// The pixels and the colour profile are copied as they are, and the way up is kept.
import { crc32 } from '@exodus/bytes/crc.js';
import { concatBytes } from '@noble/hashes/utils.js';
import type { PictureFacts } from './picture-format.js';

/** The same bytes, if there is nothing to leave out. */
export function withoutMetadata(bytes: Uint8Array, { format, orientation }: PictureFacts): Uint8Array {
  if (format === 'jpg') return cleanJpeg(bytes, orientation);
  if (format === 'png') return cleanPng(bytes);
  return format === 'webp' ? cleanWebp(bytes) : bytes;
}

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const wordAt = (bytes: Uint8Array, at: number, length: number) =>
  String.fromCharCode(...bytes.subarray(at, at + length));
const bytesOf = (word: string) => new TextEncoder().encode(word);

function joined(parts: Uint8Array[], original: Uint8Array): Uint8Array {
  const result = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => {
    result.set(part, at);
    return at + part.length;
  }, 0);
  const isSame = result.length === original.length && result.every((byte, at) => byte === original[at]);
  return isSame ? original : result;
}

/** EXIF data with the orientation alone: a big-endian header, and a directory of one entry. */
function exifFor(orientation: number | undefined): Uint8Array | undefined {
  if (!orientation || orientation === 1) return undefined;
  const entry = [0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0];
  return Uint8Array.of(0x4d, 0x4d, 0, 42, 0, 0, 0, 8, 0, 1, ...entry, 0, 0, 0, 0);
}

function orientationIn(data: Uint8Array): number | undefined {
  const exif = wordAt(data, 0, 4) === 'Exif' ? data.subarray(6) : data;
  if (exif.length < 8) return undefined;
  const [view, isLittle] = [viewOf(exif), exif[0] === 0x49];
  const directory = view.getUint32(4, isLittle);
  const count = directory + 2 <= exif.length ? view.getUint16(directory, isLittle) : 0;
  for (let index = 0, at = directory + 2; index < count && at + 12 <= exif.length; index++, at += 12) {
    if (view.getUint16(at, isLittle) === 0x0112) return view.getUint16(at + 8, isLittle);
  }
  return undefined;
}

const [SCAN, END, APP_0, APP_1, APP_15, COMMENT] = [0xda, 0xd9, 0xe0, 0xe1, 0xef, 0xfe];

/** What follows the end marker goes too: phones put a second photo or a film there, with data of its own. */
function cleanJpeg(bytes: Uint8Array, orientation: number | undefined): Uint8Array {
  const parts = [bytes.subarray(0, 2)];
  let exif = exifFor(orientation);
  for (let at = 2; at < bytes.length; ) {
    const marker = bytes[at + 1] ?? END;
    const end = jpegSegmentEnd(bytes, at);
    const name = wordAt(bytes, at + 4, 4);
    const isAbout = (marker >= APP_0 && marker <= APP_15) || marker === COMMENT;
    if (bytes[at] !== 0xff || !isAbout || ['JFIF', 'ICC_', 'Adob'].includes(name))
      parts.push(bytes.subarray(at, end));
    else if (exif && marker === APP_1) {
      parts.push(Uint8Array.of(0xff, APP_1, 0, exif.length + 8), bytesOf('Exif\0\0'), exif);
      exif = undefined;
    }
    at = bytes[at] === 0xff && marker === END ? bytes.length : end;
  }
  return joined(parts, bytes);
}

function jpegSegmentEnd(bytes: Uint8Array, start: number): number {
  const marker = bytes[start + 1];
  if (bytes[start] !== 0xff || marker === 0xff) return start + 1;
  if (marker === END || start + 4 > bytes.length) return start + 2;
  let end = start + 2 + viewOf(bytes).getUint16(start + 2);
  if (marker !== SCAN) return end;
  // The pixels run to the next marker, other than an escaped 0xFF or a restart.
  for (end = bytes.indexOf(0xff, end); end >= 0; end = bytes.indexOf(0xff, end + 1)) {
    const next = bytes[end + 1] ?? END;
    if (next !== 0 && (next < 0xd0 || next > 0xd7)) return end;
  }
  return bytes.length;
}

function cleanPng(bytes: Uint8Array): Uint8Array {
  const parts = [bytes.subarray(0, 8)];
  for (let at = 8, end = 8; at + 12 <= bytes.length; at = end) {
    end = at + 12 + viewOf(bytes).getUint32(at);
    const type = wordAt(bytes, at + 4, 4);
    const isAbout =
      /^[tzi][ETX]Xt$/.test(type) &&
      /^(?:XML:com|Raw profile type (?!ic[cm])|exif:)/i.test(wordAt(bytes, at + 8, 20));
    const exif = type === 'eXIf' && exifFor(orientationIn(bytes.subarray(at + 8, end - 4)));
    if (exif) parts.push(pngChunk(concatBytes(bytesOf(type), exif)));
    else if (type !== 'eXIf' && !isAbout) parts.push(bytes.subarray(at, end));
  }
  return joined(parts, bytes);
}

function pngChunk(typeAndData: Uint8Array): Uint8Array {
  const chunk = concatBytes(new Uint8Array(4), typeAndData, new Uint8Array(4));
  viewOf(chunk).setUint32(0, typeAndData.length - 4);
  viewOf(chunk).setUint32(chunk.length - 4, crc32(typeAndData));
  return chunk;
}

const [HAS_EXIF, HAS_XMP, WEBP_FLAGS] = [0x08, 0x04, 20];

function cleanWebp(bytes: Uint8Array): Uint8Array {
  const parts = [bytes.subarray(0, 12)];
  let dropped = HAS_EXIF | HAS_XMP;
  for (let at = 12, end = 12; at + 8 <= bytes.length; at = end) {
    const length = viewOf(bytes).getUint32(at + 4, true);
    end = at + 8 + length + (length % 2);
    const type = wordAt(bytes, at, 4);
    const exif = type === 'EXIF' && exifFor(orientationIn(bytes.subarray(at + 8, end)));
    if (exif) {
      parts.push(bytesOf(type), Uint8Array.of(exif.length, 0, 0, 0), exif);
      dropped = HAS_XMP;
    } else if (type !== 'EXIF' && type !== 'XMP ') parts.push(bytes.subarray(at, end));
  }
  const clean = joined(parts, bytes);
  if (clean === bytes) return bytes;
  viewOf(clean).setUint32(4, clean.length - 8, true);
  if (wordAt(clean, 12, 4) === 'VP8X') clean[WEBP_FLAGS] = (clean[WEBP_FLAGS] ?? 0) & ~dropped;
  return clean;
}
