// Says where the work is kept, and what stands in the way of keeping it.
import { useEffect, useState } from 'preact/hooks';
import { recall, remember } from '../../../player/parts/storage.js';
import { downloadSources } from '../downloads/save-file.js';
import { useWatched } from '../watched.js';
import { useEditing } from './editing.js';

const KEPT = {
  browser: ['Saved', 'in this browser'],
  folder: ['Saved', 'to your folder'],
  nowhere: ['Not saved'],
};

export function SavingBadge() {
  const { saver, home } = useEditing();
  const { isSaved, clashes, failure } = useWatched(saver.state);
  const isStuck = clashes.length > 0 || failure !== undefined;
  const [word, where] = isSaved ? KEPT[home.kept] : [isStuck ? 'Not saved' : 'Saving…'];
  return (
    <span class="hint saving" data-saved={isSaved}>
      {word} <span class="wide-only">{where}</span>
    </span>
  );
}

export function SavingNotices() {
  const editing = useEditing();
  const { saver, home, documents } = editing;
  const { isSaved, clashes, failure } = useWatched(saver.state);
  const isAtRisk = useRisk(home.kept === 'browser' && documents.next('undo') !== undefined);
  const [isUnderstood, setUnderstood] = useState(recall('studio/risk') === true);
  const understand = () => {
    remember('studio/risk', true);
    setUnderstood(true);
  };
  const zip = (
    <button type="button" class="small" onClick={() => downloadSources(editing)}>
      Download a zip
    </button>
  );
  return (
    <div role="alert">
      {failure && (
        <p class="notice error">
          <span>
            {failure} {!isSaved && 'Your changes are not saved yet.'}
          </span>{' '}
          {zip}
        </p>
      )}
      {clashes.map((path) => (
        <p class="notice warning">
          <span>
            <strong>{path}</strong> was changed {home.kept === 'browser' ? 'in another tab' : 'on disk'} while
            you were changing it here. Nothing has been overwritten.
          </span>
          <button type="button" class="small" onClick={() => saver.settle(path, 'theirs')}>
            Take the other version
          </button>
          <button type="button" class="small" onClick={() => saver.settle(path, 'mine')}>
            Overwrite it with mine
          </button>
        </p>
      ))}
      {home.kept === 'nowhere' && (
        <p class="notice error">
          <span>This browser refuses to keep anything, so your work is lost when you leave this page.</span>{' '}
          {zip}
        </p>
      )}
      {isAtRisk && !isUnderstood && (
        <p class="notice risk">
          <span>
            This browser may not keep your work: it can clear it when space is short, and a private window
            always does.
          </span>
          {zip}
          <button type="button" class="small quiet" onClick={understand}>
            Got it
          </button>
        </p>
      )}
    </div>
  );
}

/** Asks the browser to keep the work for good, once there is some. True if it will not promise. */
function useRisk(hasWork: boolean): boolean {
  const [isAtRisk, setAtRisk] = useState(false);
  useEffect(() => {
    if (hasWork) void Promise.resolve(navigator.storage?.persist?.()).then((isKept) => setAtRisk(!isKept));
  }, [hasWork]);
  return isAtRisk;
}
