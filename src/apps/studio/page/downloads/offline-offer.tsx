// The parts that make downloads are large, so they are kept for offline use only once used, or when asked for.
import { useEffect, useState } from 'preact/hooks';
import { setupIn } from '../../shell.js';

type Standing = 'unknown' | 'partial' | 'fetching' | 'failed' | 'whole';

const WORDS: Record<Standing, string> = {
  unknown: '',
  partial: 'Each kind of download works offline once you have used it.',
  fetching: 'Fetching the rest of the studio…',
  failed: 'The rest of the studio could not be fetched. Try again when you are online.',
  whole: 'All of this works offline.',
};

export function OfflineOffer() {
  const [standing, setStanding] = useState<Standing>('unknown');
  useEffect(() => {
    void missingFiles().then((missing) => missing && setStanding(missing.length > 0 ? 'partial' : 'whole'));
  }, []);
  const fetchAll = () => {
    setStanding('fetching');
    fetchMissing().then(
      () => setStanding('whole'),
      () => setStanding('failed'),
    );
  };
  if (standing === 'unknown') return null;
  return (
    <section aria-label="Offline">
      <p class="hint" role="status">
        {WORDS[standing]}
      </p>
      {(standing === 'partial' || standing === 'failed') && (
        <button type="button" class="small" onClick={fetchAll}>
          Fetch all now, to work offline
        </button>
      )}
    </section>
  );
}

/** Undefined where no service worker keeps the studio's files. */
async function missingFiles(): Promise<string[] | undefined> {
  const setup = setupIn(document);
  if (setup.mode !== 'static' || !navigator.serviceWorker?.controller) return undefined;
  const kept = await Promise.all(setup.later.map((path) => caches.match(path)));
  return setup.later.filter((_, index) => !kept[index]);
}

/** The service worker keeps whatever passes through it. */
async function fetchMissing(): Promise<void> {
  const missing = (await missingFiles()) ?? [];
  await Promise.all(missing.map(async (path) => (await fetch(path)).arrayBuffer()));
}
