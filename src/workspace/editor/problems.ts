import { DiagnosticSeverity, type Diagnostic as Shown } from 'vscode-languageserver-types';
import type { Diagnostic } from '../../diagnostics/diagnostic.js';
import type { Snapshot } from '../snapshot.js';

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  note: DiagnosticSeverity.Information,
};

export function shownAs(one: Diagnostic, snapshot: Snapshot): Shown {
  const play = one.play?.length ? `Play: ${one.play.join(', ')}` : undefined;
  return {
    range: snapshot.rangeOf(one),
    severity: SEVERITIES[one.severity],
    code: one.code,
    source: 'casewright',
    message: [one.message, one.hint, play].filter(Boolean).join('\n'),
    relatedInformation: one.related?.map((other) => ({
      location: snapshot.locationOf(other),
      message: other.message,
    })),
  };
}
