// What the studio's frame has only on a page that edits.
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { recall, remember } from '../../../player/parts/storage.js';
import { currentRoute, go, replaceRoute, useRoute } from '../route.js';
import { useWatched, Watched } from '../watched.js';
import { isWalk, Walk } from '../welcome/walk.js';
import { placedCards } from './cards.js';
import { type Editing, useEditing } from './editing.js';
import { useOutline } from './outline.js';
import { acceptDrops } from './pictures.js';
import { SavingNotices } from './saving.js';

const REMARK_MS = 6000;
const NOT_IN_FILES = 'input:is([type=text], [type=search]):not([data-at-once]), dialog, .cm-panel';
const roomy = matchMedia('(width >= 75rem)');

export const sourceIsOpen = new Watched(roomy.matches && recall('studio/source') !== false);
sourceIsOpen.subscribe((isOpen) => roomy.matches && remember('studio/source', isOpen));

export function EditingParts() {
  const editing = useEditing();
  const outline = useOutline();
  useFollowedClicks(editing);
  useEffect(() => acceptDrops(editing, outline), [outline]);
  useEffect(() => undoByKeys(editing), []);
  return (
    <>
      <div class="notices">
        <SavingNotices />
        {isWalk(editing) && outline && <Walk outline={outline} />}
      </div>
      <Remark />
    </>
  );
}

/** The source goes to whichever card or line is clicked, and the views to the case whose file it shows. */
function useFollowedClicks(editing: Editing): void {
  const outline = useOutline();
  const { about, file, line } = useRoute();
  const cursor = useWatched(editing.cursor);
  useLayoutEffect(() => {
    if (!outline || outline.files.includes(editing.cursor.value.file)) return;
    const first = outline.cards[0]?.title;
    editing.reveal({ file: first?.file ?? outline.files[0] ?? '', line: first?.line ?? 1 });
  }, [outline?.files[0]]);
  useLayoutEffect(() => {
    const [kind, id] = about?.split(':') ?? [];
    const card = kind === 'card' && outline && placedCards(outline).find((one) => one.id === id);
    const span = card ? card.title : outline?.definitions.find((one) => one.id === id && !one.earlier)?.span;
    if (span) editing.reveal({ file: span.file, line: span.line });
  }, [about, outline === undefined]);
  useLayoutEffect(() => {
    if (file === undefined) return;
    sourceIsOpen.set(true);
    editing.reveal({ file, line: Number(line) || 1 });
    // So that the same link works a second time.
    replaceRoute({ file: undefined, line: undefined });
  }, [file, line]);
  useEffect(() => {
    const owner = editing.outlines.value.find(({ files }) => files.includes(cursor.file));
    const isOther = owner?.id && owner.id !== outline?.id && owner.id !== currentRoute().case;
    if (isOther && editing.home.only === undefined)
      go({ case: owner.id, about: undefined, focus: undefined });
  }, [cursor.file]);
}

function undoByKeys(editing: Editing): () => void {
  const onKey = (event: KeyboardEvent) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
    // What is being typed there is not in the files, and has the browser's own undo.
    const isApart = event.target instanceof Element && event.target.closest(NOT_IN_FILES);
    if (key === 's') void editing.saver.flush();
    else if ((key === 'z' || key === 'y') && !isApart)
      editing.step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    else return;
    event.preventDefault();
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}

function Remark() {
  const editing = useEditing();
  const remark = useWatched(editing.remark);
  useEffect(() => {
    const timer = setTimeout(
      () => remark && editing.remark.set(undefined),
      REMARK_MS * (remark?.isProblem ? 2 : 1),
    );
    return () => clearTimeout(timer);
  }, [remark]);
  return (
    <div class="remark" role="status">
      {remark && <p class={remark.isProblem ? 'error' : undefined}>{remark.text}</p>}
    </div>
  );
}
