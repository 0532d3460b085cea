// Questions to the server's workers. A question that is no longer on screen is hung up on.
import { useEffect, useState } from 'preact/hooks';
import type { Results } from '../../../workspace/jobs/jobs.js';
import type { Query } from '../protocol.js';

const MOST_KEPT = 60;
const RETRY_MS = 1500;
const CASE_HAS_CHANGED = 409;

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

  useEffect(() => {
    const wanted = new AbortController();
    fetchAnswer(body, wanted.signal).then(
      (answer) => wanted.signal.aborted || setLast({ body, answer }),
      (error: Error) => wanted.signal.aborted || setLast({ body, failure: error.message }),
    );
    return () => wanted.abort();
  }, [body]);

  const answer = (kept.get(body) ?? last.answer) as Results[Q['kind']] | undefined;
  const failure = last.body === body ? last.failure : undefined;
  return { answer, failure, waiting: last.body !== body && !kept.has(body) };
}

async function fetchAnswer(body: string, signal: AbortSignal): Promise<unknown> {
  if (kept.has(body)) return kept.get(body);
  const response = await fetch('ask', { method: 'POST', body, signal }).catch(() => undefined);
  signal.throwIfAborted();
  // The studio has stopped, or a new draft is on its way to the page. Neither is this question's fault.
  if (!response || response.status === CASE_HAS_CHANGED) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return fetchAnswer(body, signal);
  }
  if (!response.ok) throw new Error(await response.text());
  const answer: unknown = await response.json();
  kept.set(body, answer);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  return answer;
}
