// Pictures and fonts from the designer's disk become files of the case.
import { folderOf, join, pathFrom } from '../../../../compile/load/paths.js';
import { UsageProblem } from '../../../../diagnostics/usage-problem.js';
import { LIMITS } from '../../../../parse/limits.js';
import { idFor } from '../../../../parse/names.js';
import { type Content, digest } from '../../../../workspace/recording.js';
import type { Outline } from '../../engine/engine.js';
import type { Editing } from './editing.js';

export const FILE_KINDS = {
  picture: {
    endings: ['.png', '.jpg', '.jpeg', '.gif', '.webp', '.svg'],
    formats: 'PNG, JPEG, GIF, WebP or SVG',
  },
  font: { endings: ['.ttf', '.otf'], formats: 'TTF or OTF' },
};

export type FileKind = keyof typeof FILE_KINDS;

/** `name` writes their paths, as `file` must type them, into that file. All of it is one step to undo. */
export async function bringIn(
  { documents }: Editing,
  { outline, file }: { outline: Outline; file: string },
  kind: FileKind,
  picked: File[],
  name: (paths: string[]) => void,
): Promise<void> {
  const read = await Promise.all(picked.map((one) => readChecked(one, kind)));
  const folder = join(folderOf(outline.files[0] ?? ''), `${kind}s`);
  const files = new Map(documents.files);
  const paths = read.map(({ stem, ending, bytes }) => {
    const path = freePath(files, join(folder, stem), ending, bytes);
    if (!files.has(path)) files.set(path, bytes);
    return path;
  });
  documents.together(`adding a ${kind}`, () => {
    documents.change(new Map(paths.map((path) => [path, files.get(path)])), '');
    name(paths.map((path) => pathFrom(file, path)));
  });
}

async function readChecked(file: File, kind: FileKind) {
  const { endings, formats } = FILE_KINDS[kind];
  const ending = endings.find((one) => file.name.toLowerCase().endsWith(one));
  if (!ending) throw new UsageProblem(`“${file.name}” is not a ${kind} that cards take.`, `Use ${formats}.`);
  if (file.size > LIMITS.pictureBytes.most)
    throw new UsageProblem(`“${file.name}” is over the limit of 25 MB.`, 'Save it at a smaller size.');
  const stem = idFor(file.name.slice(0, -ending.length)) ?? kind;
  return { stem, ending, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** Never the path of another file, even on a disk that ignores capitals. */
function freePath(files: Map<string, Content>, stem: string, ending: string, bytes: Uint8Array): string {
  for (let copy = 1; ; copy++) {
    const path = `${stem}${copy > 1 ? `-${copy}` : ''}${ending}`;
    const taken = [...files].find(([one]) => one.toLowerCase() === path.toLowerCase());
    if (!taken) return path;
    if (digest(taken[1]) === digest(bytes)) return taken[0];
  }
}
