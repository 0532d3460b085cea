// Calls from a page to the functions of a worker, and news from the worker to the page.

type Methods = Record<string, (argument: never, signal: AbortSignal) => unknown>;
type Call = { id: number; name: string; argument: unknown } | { cancel: number };
type Message = { id: number; result?: unknown; failure?: string } | { news: unknown };

/** In the worker. */
export function serveCalls(methods: Methods): void {
  const running = new Map<number, AbortController>();
  self.onmessage = async ({ data }: MessageEvent<Call>) => {
    if ('cancel' in data) return running.get(data.cancel)?.abort();
    const { id, name, argument } = data;
    const wanted = new AbortController();
    running.set(id, wanted);
    try {
      self.postMessage({ id, result: await methods[name]?.(argument as never, wanted.signal) });
    } catch (error) {
      self.postMessage({ id, failure: inWords(error) });
    }
    running.delete(id);
  };
}

export function tellPage(news: unknown): void {
  self.postMessage({ news });
}

/** With the hint, for an error that has one. */
export function inWords(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return 'hint' in error && error.hint ? `${error.message} ${error.hint}` : error.message;
}

/** In the page. */
export class Remote<M extends Methods, News> {
  private readonly worker: Worker;
  private readonly waiting = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  private calls = 0;
  private failure: Error | undefined;

  constructor(script: string, onNews: (news: News) => void) {
    this.worker = new Worker(script, { type: 'module' });
    this.worker.onmessage = ({ data }: MessageEvent<Message>) => {
      if ('news' in data) return onNews(data.news as News);
      const call = this.waiting.get(data.id);
      this.waiting.delete(data.id);
      if (data.failure === undefined) call?.resolve(data.result as never);
      else call?.reject(new Error(data.failure));
    };
    this.worker.onerror = (event) => {
      if (!event.message)
        this.stop('A part of the studio could not be fetched. Reload the page when you are online.');
    };
  }

  call<Name extends keyof M & string>(
    name: Name,
    argument: Parameters<M[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<M[Name]>>> {
    if (this.failure) return Promise.reject(this.failure);
    const id = this.calls++;
    this.worker.postMessage({ id, name, argument });
    signal?.addEventListener('abort', () => this.worker.postMessage({ cancel: id }));
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  get isStopped(): boolean {
    return this.failure !== undefined;
  }

  stop(why: string): void {
    this.worker.terminate();
    this.failure = new Error(why);
    for (const { reject } of this.waiting.values()) reject(this.failure);
    this.waiting.clear();
  }
}
