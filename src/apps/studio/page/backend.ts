// Where the page's drafts, proofs and answers come from: the server, or a worker of its own.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Query } from '../protocol.js';
import type { Live } from './live.js';
import type { Watched } from './watched.js';

export interface Backend {
  live: Watched<Live>;
  /** Undefined if the case has changed since, or nobody answers just now. */
  ask(query: Query, signal: AbortSignal): Promise<unknown>;
  /** Where the page finds a picture or font of a case. */
  address(path: string): string;
}

export const BackendContext = createContext<Backend | undefined>(undefined);

export function useBackend(): Backend {
  const backend = useContext(BackendContext);
  if (!backend) throw new Error('No case is open.');
  return backend;
}

/** A theme's font is one of the studio's own files. */
export function ownAddress(path: string): string {
  return path.startsWith('fonts/') ? `print/${path}` : path;
}
