// The server of `casewright dev`. It compiles and proves for a page that only reads.
import { type Backend, ownAddress } from './backend.js';
import { NOTHING_YET, receive } from './live.js';
import { Watched } from './watched.js';

export const STOPPED = 'The studio has stopped. Run “casewright dev” again, and this page goes on.';
const CASE_HAS_CHANGED = 409;

export function serverBackend(): Backend {
  const live = new Watched(NOTHING_YET);
  listenWhileVisible(
    'events',
    ({ data }) => live.set(receive({ ...live.value, failure: undefined }, JSON.parse(data))),
    () => live.set({ ...live.value, failure: STOPPED }),
  );
  return {
    live,
    address: ownAddress,
    async ask(query, signal) {
      const request = { method: 'POST', body: JSON.stringify(query), signal };
      const response = await fetch('ask', request).catch(() => undefined);
      if (!response || response.status === CASE_HAS_CHANGED) return undefined;
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    },
  };
}

/** Browsers allow a server six connections in all, so tabs in the background give theirs up. */
export function listenWhileVisible(
  path: string,
  onmessage: (event: MessageEvent) => void,
  onerror: () => void,
) {
  const connect = () => Object.assign(new EventSource(path), { onmessage, onerror });
  let events = connect();
  document.addEventListener('visibilitychange', () => {
    events.close();
    if (!document.hidden) events = connect();
  });
}
