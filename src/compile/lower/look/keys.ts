// The keys under `look` in one file.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { CardLook, Look } from '../../../model/bundle.js';
import { parseSize, SIZE_ADVICE } from '../../../model/card-sizes.js';
import { quote } from '../../../parse/findings.js';
import { unwrap } from '../../../parse/names.js';
import { didYouMean, nearest } from '../../../parse/nearest.js';
import type { Mapping, Scalar } from '../../../parse/yaml/value.js';
import { folderOf, resolvePath } from '../../load/paths.js';
import { entriesIn, mappingIn, present, scalarIn, scalarsIn, stringIn } from '../../schema/fields.js';
import { colourOf } from './colour.js';
import { type Finder, readFontFiles } from './fonts.js';

/** The look of a case or pack, before it is fitted to one case's cards and board. */
export interface WrittenLook {
  look: Look;
  kinds: Record<string, CardLook>;
  locations: NamedPicture[];
  board: NamedPicture[];
}

export interface NamedPicture {
  key: Scalar;
  src: string;
}

export function readWrittenLook(keys: Mapping, finder: Finder): WrittenLook {
  const fonts = mappingIn(keys, 'fonts');
  const template = readTemplate(scalarIn(keys, 'template'), finder);
  const look: Look = present({
    theme: scalarIn(keys, 'theme')?.text as Look['theme'],
    fonts: recordIn(keys, 'fonts', (role) => {
      const files = readFontFiles(scalarsIn(fonts, role), finder);
      return files.length > 0 ? files : undefined;
    }),
    ...readCardLook(keys, finder),
    sizes: recordIn(keys, 'sizes', (name) => readSize(scalarIn(mappingIn(keys, 'sizes'), name), finder)),
    cover: readPicture(scalarIn(keys, 'cover'), finder),
    credits: stringIn(keys, 'credits'),
    draft: stringIn(keys, 'draft'),
    template,
    templateHash: template && hashOfTemplates(finder),
  });
  const kinds = recordIn(keys, 'kinds', (kind) =>
    readCardLook(mappingIn(mappingIn(keys, 'kinds'), kind), finder),
  );
  const pictures = (name: string) =>
    entriesIn(keys, name).flatMap(({ key, value }) => {
      const src = value.type === 'scalar' && readPicture(value, finder);
      return src ? { key, src } : [];
    });
  return { look, kinds: kinds ?? {}, locations: pictures('locations'), board: pictures('board') };
}

export function readCardLook(keys: Mapping | undefined, finder: Finder): CardLook {
  const art = (key: string) =>
    stringIn(keys, key)?.toLowerCase() === 'none' ? 'none' : readPicture(scalarIn(keys, key), finder);
  return present({
    colours: recordIn(keys, 'colours', (name) => {
      const typed = scalarIn(mappingIn(keys, 'colours'), name);
      return typed && colourOf(typed, finder.findings);
    }),
    back: art('back'),
    face: art('face'),
    frame: art('frame'),
    fullArt: scalarIn(keys, 'fullArt')?.text as CardLook['fullArt'],
  });
}

/** What `read` makes of each name below a key. Undefined if that is nothing. */
function recordIn<T>(
  keys: Mapping | undefined,
  key: string,
  read: (name: string) => T | undefined,
): Record<string, T> | undefined {
  const names = [...(mappingIn(keys, key)?.entries.keys() ?? [])];
  const entries = names.map((name) => [name, read(name)]).filter(([, value]) => value !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function readPicture(typed: Scalar | undefined, { path, pictures, findings }: Finder): string | undefined {
  return typed && pictures.find(unwrap(typed.text).name, typed, path, findings);
}

function readSize(typed: Scalar | undefined, { findings }: Finder) {
  const size = typed && parseSize(typed.text);
  if (typed && !size)
    findings.report('bad-value', typed, `${quote(typed.text)} is not a size of card.`, { hint: SIZE_ADVICE });
  return size;
}

function readTemplate(typed: Scalar | undefined, { path, files, findings }: Finder): string | undefined {
  if (!typed) return undefined;
  const template = resolvePath(folderOf(path), unwrap(typed.text).name);
  if (template === undefined || files.leadsOutside(template)) {
    findings.report(
      'outside-path',
      typed,
      `The template ${quote(typed.text)} lies outside the case and its pack.`,
      {
        hint: 'Copy it into the folder of the case, and give its path from this file.',
      },
    );
    return undefined;
  }
  const templates = files.paths.filter((other) => /\.typ$/i.test(other));
  if (templates.includes(template)) return template;
  const beside = templates.map((other) => other.replace(`${folderOf(path)}/`, ''));
  findings.report(
    'bad-value',
    typed,
    `There is no Typst file ${quote(typed.text)}.`,
    didYouMean(nearest(typed.text, beside), 'Give the path of a .typ file, from this file.'),
  );
  return undefined;
}

/** So that a comparison of two bundles sees a change to a template, or to a file that it names. */
function hashOfTemplates({ files }: Finder): string {
  const bytesOf = (path: string) => {
    const content = files.read(path);
    if (content instanceof Error) return new Uint8Array();
    return typeof content === 'string' ? new TextEncoder().encode(content) : content;
  };
  const templates = files.paths.filter((path) => /\.typ$/i.test(path)).sort();
  // A checkout on Windows changes line ends, and nothing in print.
  const text = templates
    .map((path) => new TextDecoder().decode(bytesOf(path)).replaceAll('\r\n', '\n'))
    .join('\0');
  const isNamed = (path: string) => !templates.includes(path) && text.includes(`${path.split('/').at(-1)}"`);
  const hash = sha256.create().update(new TextEncoder().encode(text));
  for (const path of files.paths.filter(isNamed).sort()) hash.update(bytesOf(path));
  return bytesToHex(hash.digest()).slice(0, 16);
}
