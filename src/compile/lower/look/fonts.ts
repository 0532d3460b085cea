import type { FontFile } from '../../../model/bundle.js';
import { type Findings, quote } from '../../../parse/findings.js';
import { unwrap } from '../../../parse/names.js';
import type { Scalar } from '../../../parse/yaml/value.js';
import type { Files } from '../../load/files.js';
import { folderOf, isHidden, resolvePath } from '../../load/paths.js';
import type { Pictures } from '../../load/pictures.js';

/** Where the paths of one file are looked up. */
export interface Finder {
  path: string;
  files: Files;
  pictures: Pictures;
  findings: Findings;
}

/** Each item is a font file, or a folder of them. */
export function readFontFiles(items: Scalar[], finder: Finder): FontFile[] {
  const { path, pictures, findings } = finder;
  return items.flatMap((item) =>
    fontsAt(unwrap(item.text).name, finder).flatMap((typed) => {
      const font = pictures.findFont(typed, item, path, findings);
      const style = font && styleOf(font.bytes);
      if (font && style) return { src: font.src, ...style };
      if (font) {
        findings.report('bad-value', item, `The font ${quote(typed)} is damaged, or is not a font.`, {
          hint: 'Download its .ttf or .otf file again.',
        });
      }
      return [];
    }),
  );
}

function fontsAt(typed: string, { path, files }: Finder): string[] {
  const folder = resolvePath(folderOf(path), typed);
  const names = files.paths
    .filter((other) => folderOf(other) === folder && /\.[ot]tf$/i.test(other))
    .map((other) => other.slice(other.lastIndexOf('/') + 1))
    .filter((name) => !isHidden(name));
  return names.length > 0 ? names.sort().map((name) => `${typed}/${name}`) : [typed];
}

const SIGNATURES = ['\0\x01\0\0', 'OTTO', 'true'];

/** From the font's OS/2 table. Two numbers are not worth loading a font library at every check. */
function styleOf(bytes: Uint8Array): Omit<FontFile, 'src'> | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const tagAt = (at: number) => String.fromCharCode(...bytes.subarray(at, at + 4));
  if (bytes.length < 12 || !SIGNATURES.includes(tagAt(0))) return undefined;
  const records = Array.from({ length: view.getUint16(4) }, (_, index) => 12 + 16 * index);
  const isWhole = (at: number) =>
    at + 16 <= bytes.length && view.getUint32(at + 8) + view.getUint32(at + 12) <= bytes.length;
  if (records.length === 0 || !records.every(isWhole)) return undefined;
  const record = records.find((at) => tagAt(at) === 'OS/2' && view.getUint32(at + 12) >= 64);
  if (record === undefined) return { weight: 400, italic: false };
  const start = view.getUint32(record + 8);
  return { weight: view.getUint16(start + 4), italic: (view.getUint16(start + 62) & 1) === 1 };
}
