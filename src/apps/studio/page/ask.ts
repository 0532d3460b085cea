// Questions to the workspace's threads. A question that is no longer on screen is hung up on.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Results } from '../../../workspace/jobs/jobs.js';
import type { Query } from '../protocol.js';
import { type Backend, useBackend } from './backend.js';

const MOST_KEPT = 60;
const RETRY_MS = 1500;
/** Each key makes a new version of the case, which is asked about only when the typing pauses. */
const PAUSE_MS = 250;

/** A query names the version of its case, so an answer never goes stale. */
const kept = new Map<string, unknown>();

export interface Asked<Answer> {
  /** While `waiting`, the answer to the query before. */
  answer?: Answer;
  waiting: boolean;
  failure?: string;
}

export function useAnswer<Q extends Query>(query: Q): Asked<Results[Q['kind']]> {
  const body = JSON.stringify(query);
  const [last, setLast] = useState<{ body?: string; answer?: unknown; failure?: string }>({});

  const backend = useBackend();
  const version = useRef(query.version);

  useEffect(() => {
    const delayMs = version.current === query.version ? 0 : PAUSE_MS;
    version.current = query.version;
    const wanted = new AbortController();
    fetchAnswer(backend, body, delayMs, wanted.signal).then(
      (answer) => wanted.signal.aborted || setLast({ body, answer }),
      (error: Error) => wanted.signal.aborted || setLast({ body, failure: error.message }),
    );
    return () => wanted.abort();
  }, [body]);

  const answer = (kept.get(body) ?? last.answer) as Results[Q['kind']] | undefined;
  const failure = last.body === body ? last.failure : undefined;
  return { answer, failure, waiting: last.body !== body && !kept.has(body) };
}

async function fetchAnswer(
  backend: Backend,
  body: string,
  delayMs: number,
  signal: AbortSignal,
): Promise<unknown> {
  if (kept.has(body)) return kept.get(body);
  await new Promise((resolve) => setTimeout(resolve, delayMs));
  signal.throwIfAborted();
  const answer = await backend.ask(JSON.parse(body), signal);
  // The studio has stopped, or a new draft is on its way to the page. Neither is this question's fault.
  if (answer === undefined) return fetchAnswer(backend, body, RETRY_MS, signal);
  kept.set(body, answer);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  return answer;
}
