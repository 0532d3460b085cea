// A picture from the designer's disk becomes a file of the case, and a key of a card.
import { folderOf, isPicture, join, pathFrom } from '../../../../compile/load/paths.js';
import { UsageProblem } from '../../../../diagnostics/usage-problem.js';
import { LIMITS } from '../../../../parse/limits.js';
import { idFor } from '../../../../parse/names.js';
import { digest } from '../../../../workspace/recording.js';
import type { Outline } from '../../engine/engine.js';
import { type CardPlace, changeCard, placeOfCard } from './cards.js';
import type { Editing } from './editing.js';

export async function putPicture(
  editing: Editing,
  outline: Outline,
  card: CardPlace,
  key: string,
  file: File,
) {
  if (!isPicture(file.name))
    throw new UsageProblem(
      `“${file.name}” is not a picture that cards take.`,
      'Save it as PNG, JPEG, GIF, WebP or SVG.',
    );
  if (file.size > LIMITS.pictureBytes.most)
    throw new UsageProblem(`“${file.name}” is over the limit of 25 MB.`, 'Save it at a smaller size.');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const path = freePath(editing, join(folderOf(outline.files[0] ?? ''), 'pictures'), file.name, bytes);
  const added = new Map(editing.documents.files.has(path) ? [] : [[path, bytes]]);
  changeCard(editing, card, { keys: { [key]: pathFrom(card.file, path) } }, 'adding a picture', added);
  editing.remark.set({ text: `Added the picture ${path}.` });
}

/** Never the path of another picture. */
function freePath({ documents }: Editing, folder: string, name: string, bytes: Uint8Array): string {
  const dot = name.lastIndexOf('.');
  const stem = join(folder, idFor(name.slice(0, dot)) ?? 'picture');
  for (let copy = 1; ; copy++) {
    const path = `${stem}${copy > 1 ? `-${copy}` : ''}${name.slice(dot).toLowerCase()}`;
    const [taken, content] = [...documents.files].find(([one]) => one.toLowerCase() === path) ?? [];
    if (taken === undefined || content === undefined) return path;
    if (digest(content) === digest(bytes)) return taken;
  }
}

/** Anything with the `data-key` of a card takes a picture: for its hidden side, unless `data-picture` says otherwise. */
export function acceptDrops(editing: Editing, outline: Outline | undefined): () => void {
  const cardUnder = ({ target }: DragEvent) =>
    target instanceof Element ? target.closest<HTMLElement>('[data-key^="card:"]') : null;
  const mark = (card?: Element | null) => {
    document.querySelector('.drop-target')?.classList.remove('drop-target');
    card?.classList.add('drop-target');
  };
  // Left to itself, the browser would leave the studio to show the file.
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    mark(event.type === 'dragover' ? cardUnder(event) : undefined);
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file)
      drop(file, cardUnder(event)?.dataset).catch((error) => editing.complain(error));
  };
  async function drop(file: File, { key, picture = 'image' }: DOMStringMap = {}): Promise<void> {
    if (!key || !outline)
      throw new UsageProblem('Drop a picture on a card: in the list, the graph or its preview.');
    await putPicture(editing, outline, placeOfCard(outline, key.slice('card:'.length)), picture, file);
  }
  const wanted = new AbortController();
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    addEventListener(type, onDrag, { signal: wanted.signal, capture: true });
  return () => wanted.abort();
}
