// All that the workspace needs of the world. Node and the browser each give one.
import type { Sources } from '../compile/compiled.js';

/** A case or pack. */
export interface Place {
  folder: string;
  /** In a pack, the folder of the one case that was asked for. */
  only?: string;
}

export interface Host {
  /**
   * The files as they are now, or undefined if the folder is gone. A large file that has not changed
   * should come as the same bytes each time, since those are neither hashed nor sent to a worker again.
   */
  read(place: Place): Sources | undefined;
  /** Calls `onChange` when a file may have changed, until the result is called. */
  watch(folder: string, onChange: () => void): () => void;
  /** Starts a thread that hands each message to a `jobServer`, and sends its reply back. */
  startThread(listener: ThreadListener): Thread;
}

export interface Thread {
  send(message: unknown): void;
  stop(): void;
}

export interface ThreadListener {
  onMessage(message: unknown): void;
  onError(error: Error): void;
}
