// The worker that makes PDFs, pictures, sites and bundles. It is started when it is first needed.
import { Remote } from '../../../../host/browser/calls.js';
import type { Press, Progress } from '../../downloads/press.js';
import { useWatched, Watched } from '../watched.js';

const progress = new Watched<Progress | undefined>(undefined);
let worker: Remote<Press, Progress> | undefined;

export function press(): Remote<Press, Progress> {
  progress.set(undefined);
  if (!worker || worker.isStopped) worker = new Remote('downloads.js', (news) => progress.set(news));
  return worker;
}

/** Work cannot be interrupted, and a failure may have left the typesetter half loaded. */
export function stopPress(): void {
  worker?.stop('It was stopped.');
}

export function ProgressBar() {
  const { doing = 'Starting', done, total } = useWatched(progress) ?? {};
  return (
    <label class="rows hint">
      <span class="busy">{doing}</span>
      <progress {...(total ? { value: done, max: total } : {})} />
    </label>
  );
}
