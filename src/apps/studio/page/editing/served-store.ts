// The case's folder, through the server of `casewright dev`.
import type { Store } from '../../../../workspace/store.js';
import { type Setup, setupIn, TOKEN_HEADER } from '../../shell.js';
import { listenWhileVisible, STOPPED } from '../server.js';

const [FORBIDDEN, MISSING, CHANGED] = [403, 404, 412];

export function servedStore(setup: Setup & { mode: 'served' }): Store {
  let { token } = setup;

  /** A server that has been started again has a new token, and may show another folder. */
  async function renewToken(): Promise<void> {
    const now = setupIn(new DOMParser().parseFromString(await (await fetch('./')).text(), 'text/html'));
    if (now.mode !== 'served' || now.id !== setup.id)
      throw new Error('This address now belongs to another studio. Reload the page to see that one.');
    token = now.token;
  }

  async function call(path: string, { headers, ...request }: RequestInit = {}): Promise<Response> {
    const send = () =>
      fetch(path, { ...request, headers: { ...headers, [TOKEN_HEADER]: token } }).catch(() => {
        throw new Error(STOPPED);
      });
    let response = await send();
    if (response.status === FORBIDDEN) response = await renewToken().then(send);
    if (response.ok || response.status === MISSING || response.status === CHANGED) return response;
    throw new Error(await response.text());
  }

  const addressOf = (path: string) => `file?${new URLSearchParams({ path })}`;
  return {
    id: setup.id,
    list: async () => new Map(await (await call('files')).json()),
    async read(path) {
      const response = await call(addressOf(path));
      const tag = response.headers.get('ETag');
      return tag ? { bytes: new Uint8Array(await response.arrayBuffer()), tag } : undefined;
    },
    async write(path, bytes, base) {
      const headers: HeadersInit = base === undefined ? {} : { 'If-Match': base };
      const body = bytes as Uint8Array<ArrayBuffer> | undefined;
      const response = await call(addressOf(path), { method: bytes ? 'PUT' : 'DELETE', headers, body });
      return response.status === CHANGED ? 'changed' : { tag: response.headers.get('ETag') ?? undefined };
    },
    watch: (onChange) => listenWhileVisible('changes', onChange, onChange),
  };
}
