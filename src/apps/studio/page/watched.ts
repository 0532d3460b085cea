import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that lives outside the components, which draw again when it is set. */
export class Watched<T> {
  private readonly listeners = new Set<(value: T) => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    this.current = value;
    for (const listener of this.listeners) listener(value);
  }

  subscribe(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useWatched<T>(watched: Watched<T>): T {
  const [, redraw] = useState({ value: watched.value });
  useLayoutEffect(() => watched.subscribe((value) => redraw({ value })), [watched]);
  return watched.value;
}
