// The masthead's buttons on a page that edits.
import { useState } from 'preact/hooks';
import { Icon } from '../../../player/parts/icon.js';
import { Downloads } from '../downloads/downloads.js';
import { useWatched } from '../watched.js';
import { useEditing } from './editing.js';
import { sourceIsOpen } from './frame.js';
import { SavingBadge } from './saving.js';

export function EditingTools() {
  const editing = useEditing();
  useWatched(editing.documents.latest);
  const isOpen = useWatched(sourceIsOpen);
  const [isDownloading, setDownloading] = useState(false);
  return (
    <>
      <SavingBadge />
      {(['undo', 'redo'] as const).map((way) => {
        const [word, step] = [way === 'undo' ? 'Undo' : 'Redo', editing.documents.next(way)];
        const title = step ? `${word} ${step}` : `Nothing to ${way}`;
        return (
          <button
            type="button"
            class={`quiet ${way}`}
            aria-label={`${word} the edit`}
            title={title}
            aria-disabled={!step}
            onClick={() => editing.step(way)}
          >
            <Icon name="undo" /> <span class="wide-only">{word}</span>
          </button>
        );
      })}
      <button
        type="button"
        aria-pressed={isOpen}
        title="Show the files as text"
        onClick={() => sourceIsOpen.set(!isOpen)}
      >
        Source
      </button>
      <button type="button" class="primary" aria-label="Download" onClick={() => setDownloading(true)}>
        <Icon name="download" /> <span class="wide-only">Download</span>
      </button>
      {isDownloading && <Downloads onClose={() => setDownloading(false)} />}
    </>
  );
}
