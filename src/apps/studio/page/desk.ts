import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { CaseSummary } from '../../../check/report.js';
import type { Span } from '../../../diagnostics/diagnostic.js';
import type { Case } from '../../../model/bundle.js';
import type { CaseAnalysis } from '../../../prove/verdict.js';
import type { DraftCase } from '../protocol.js';
import type { Live } from './live.js';

/** The case that is open, and all that is known about it. */
export interface Desk {
  kase: Case;
  version: string;
  /** Where each card was written. */
  places: Map<string, Span>;
  summary: CaseSummary | undefined;
  verdicts: Map<string, CaseAnalysis['cards'][number]>;
}

export function deskOf(open: DraftCase, live: Live, language = ''): Desk {
  const { model, version, places, translations } = open;
  return {
    kase: (Object.hasOwn(translations, language) && translations[language]) || model,
    version,
    places: new Map(places.map(({ id, span }) => [id, span])),
    summary: live.summaries.get(model.id),
    verdicts: new Map(live.analyses.get(model.id)?.cards.map((card) => [card.id, card])),
  };
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error('No case is open.');
  return desk;
}
