// Diagnostics as a SARIF 2.1.0 log, the format that code-scanning services import.
import type {
  Location,
  Log,
  Message,
  Region,
  ReportingDescriptor,
  Result,
  Run,
  Fix as SarifFix,
} from 'sarif';
import { CATALOGUE, type Code } from '../catalogue/index.js';
import type { Diagnostic, Fix, Span } from '../diagnostic.js';
import { forTerminal } from './escape.js';
import { adviceOf } from './text.js';

const SCHEMA = 'https://json.schemastore.org/sarif-2.1.0.json';

export function sarifLog(diagnostics: readonly Diagnostic[], version: string): Log {
  const codes = [...new Set(diagnostics.map(({ code }) => code))].sort();
  return logOf({
    tool: { driver: { name: 'casewright', version, rules: codes.map(ruleOf) } },
    invocations: [{ executionSuccessful: true }],
    columnKind: 'utf16CodeUnits',
    results: diagnostics.map((one) => resultOf(one, codes.indexOf(one.code))),
  });
}

/** GitHub's upload throws on a run without `results`. The failed invocation says why the list is empty. */
export function failedSarifLog(reason: string, version: string): Log {
  const notification = { level: 'error', message: messageOf(reason) } as const;
  return logOf({
    tool: { driver: { name: 'casewright', version } },
    invocations: [{ executionSuccessful: false, toolExecutionNotifications: [notification] }],
    results: [],
  });
}

function logOf(run: Run): Log {
  return { $schema: SCHEMA, version: '2.1.0', runs: [run] };
}

function ruleOf(code: string): ReportingDescriptor {
  if (!Object.hasOwn(CATALOGUE, code)) return { id: code };
  const { severity, explanation } = CATALOGUE[code as Code];
  const [firstSentence = explanation] = explanation.split(/(?<=\.)\s/);
  return {
    id: code,
    shortDescription: { text: firstSentence },
    fullDescription: { text: explanation },
    help: { text: explanation },
    defaultConfiguration: { level: severity },
  };
}

function resultOf(diagnostic: Diagnostic, ruleIndex: number): Result {
  const { code, severity, message, related, fix, subject, play, carried } = diagnostic;
  const advice = adviceOf(diagnostic);
  const lines = [
    message,
    advice && `Hint: ${advice}`,
    carried?.length && `Carried: ${carried.join(', ')}`,
    play?.length && `Play: ${play.join(', ')}`,
  ];
  return {
    ruleId: code,
    ruleIndex,
    level: severity,
    message: messageOf(lines.filter(Boolean).join('\n')),
    locations: [locationOf(diagnostic)],
    relatedLocations: related?.map((place, id) => ({
      id,
      ...locationOf(place),
      message: messageOf(place.message),
    })),
    fixes: fix && [fixOf(fix)],
    properties: { case: diagnostic.case, subject, play, carried },
  };
}

/** In a SARIF message, `[words](address)` is a link and `{0}` is a placeholder. */
function messageOf(text: string): Message {
  const escaped = forTerminal(text)
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');
  return { text: escaped };
}

function locationOf(span: Span): Location {
  return { physicalLocation: { artifactLocation: { uri: uriOf(span.file) }, region: regionOf(span) } };
}

function regionOf({ line, column, endLine, endColumn }: Span): Region {
  return { startLine: line, startColumn: column, endLine, endColumn };
}

function uriOf(file: string): string {
  return file.split('/').map(encodeURIComponent).join('/');
}

function fixOf({ title, span, text }: Fix): SarifFix {
  const replacements = [{ deletedRegion: regionOf(span), insertedContent: { text } }];
  return {
    description: messageOf(title),
    artifactChanges: [{ artifactLocation: { uri: uriOf(span.file) }, replacements }],
  };
}
