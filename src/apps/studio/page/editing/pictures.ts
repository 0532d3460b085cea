// A picture that is dropped on a card becomes a file of the case, and a key of that card.
import { UsageProblem } from '../../../../diagnostics/usage-problem.js';
import type { Outline } from '../../engine/engine.js';
import { changeCard, placeOfCard } from './cards.js';
import type { Editing } from './editing.js';
import { bringIn } from './files.js';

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
    if (event.type === 'drop' && file) void editing.attempt(() => drop(file, cardUnder(event)?.dataset));
  };
  async function drop(file: File, { key, picture = 'image' }: DOMStringMap = {}): Promise<void> {
    if (!key || !outline)
      throw new UsageProblem('Drop a picture on a card: in the list, the graph or its preview.');
    const card = placeOfCard(outline, key.slice('card:'.length));
    await bringIn(editing, { outline, file: card.file }, 'picture', [file], ([path]) =>
      changeCard(editing, card, { keys: { [picture]: path } }, 'adding a picture'),
    );
    editing.remark.set({ text: `Put “${file.name}” on the card.` });
  }
  const wanted = new AbortController();
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    addEventListener(type, onDrag, { signal: wanted.signal, capture: true });
  return () => wanted.abort();
}
