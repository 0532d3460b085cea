// Small pictures that stand in a line of text, written `:name:`.
import type { Inline } from '../../../model/bundle.js';
import { type Findings, quote } from '../../../parse/findings.js';
import { composed, unwrap } from '../../../parse/names.js';
import type { Mapping } from '../../../parse/yaml/value.js';
import type { Pictures } from '../../load/pictures.js';
import { entriesIn, mappingIn } from '../../schema/fields.js';

/** The asset of each icon, by its name in small letters. */
export type Icons = ReadonlyMap<string, string>;

/** It starts with a letter, so that a time such as 10:30:15 is never an icon. */
const NAME = '\\p{L}[\\p{L}\\p{M}\\p{N}_-]*';
const WHOLE_NAME = new RegExp(`^${NAME}$`, 'u');
const MAYBE_ICON = new RegExp(`:(${NAME})(?=:)`, 'gu');

/** `path` is that of the file with these settings. */
export function readIcons(settings: Mapping, path: string, pictures: Pictures, findings: Findings): Icons {
  const icons = new Map<string, string>();
  for (const { key, value } of entriesIn(mappingIn(settings, 'look'), 'icons')) {
    const name = composed(key.text).toLowerCase();
    if (!WHOLE_NAME.test(name)) {
      findings.report('bad-name', key, `${quote(key.text)} cannot be the name of an icon.`, {
        hint: 'Start with a letter, use only letters, digits and hyphens, and leave out the colons.',
      });
    }
    const asset = value.type === 'scalar' && pictures.find(unwrap(value.text).name, value, path, findings);
    if (asset) icons.set(name, asset);
  }
  return icons;
}

export function withIcons(text: string, icons: Icons): Inline[] {
  if (icons.size === 0) return [text];
  const pieces: Inline[] = [];
  let done = 0;
  for (const { 0: opening, 1: name = '', index } of text.matchAll(MAYBE_ICON)) {
    const src = icons.get(composed(name).toLowerCase());
    if (src === undefined || index < done) continue;
    pieces.push(text.slice(done, index), { type: 'image', src, alt: name, icon: true });
    done = index + opening.length + 1;
  }
  return [...pieces, text.slice(done)].filter((piece) => piece !== '');
}
