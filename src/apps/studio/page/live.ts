// What the server has said so far.
import { useEffect, useReducer, useState } from 'preact/hooks';
import type { CaseSummary } from '../../../check/report.js';
import type { Diagnostic } from '../../../diagnostics/diagnostic.js';
import type { CaseAnalysis } from '../../../prove/verdict.js';
import type { Draft, Proof, Update } from '../protocol.js';

export interface Live {
  draft?: Draft;
  /** May be of an earlier draft. */
  proof?: Proof;
  /** The latest of each case, by id. They outlast an edit, so that the views do not flicker. */
  summaries: Map<string, CaseSummary>;
  analyses: Map<string, CaseAnalysis>;
}

function receive(live: Live, update: Update): Live {
  if (update.type === 'draft') return { ...live, draft: update };
  return {
    ...live,
    proof: update,
    summaries: new Map([...live.summaries, ...update.summaries.map((one) => [one.id, one] as const)]),
    analyses: new Map([...live.analyses, ...update.analyses.map((one) => [one.id, one] as const)]),
  };
}

/** The proof of the draft that is shown, once there is one. */
export function currentProof({ draft, proof }: Live): Proof | undefined {
  return proof?.revision === draft?.revision ? proof : undefined;
}

/** Until a draft is proved, the findings on the one before stand in, unless either is broken. */
export function problemsOf(live: Live): Diagnostic[] {
  const { draft, proof } = live;
  if (!draft || draft.failure) return [];
  const standIn =
    draft.errors.length === 0 && proof?.summaries.length === draft.cases.length ? proof : undefined;
  return (currentProof(live) ?? standIn)?.diagnostics ?? draft.errors;
}

export function useLive(): { live: Live; connected: boolean } {
  const [live, dispatch] = useReducer(receive, { summaries: new Map(), analyses: new Map() });
  const [connected, setConnected] = useState(true);

  useEffect(() => {
    let events: EventSource | undefined;
    const connect = () => {
      events = new EventSource('events');
      events.onopen = () => setConnected(true);
      events.onerror = () => setConnected(false);
      events.onmessage = ({ data }) => dispatch(JSON.parse(data));
    };
    // Browsers allow a server six connections in all, so tabs in the background give theirs up.
    document.addEventListener('visibilitychange', () => {
      events?.close();
      if (!document.hidden) connect();
    });
    connect();
  }, []);
  return { live, connected };
}
