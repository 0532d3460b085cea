// How far a translation has come, and where it lags behind the case.
import { type Findings, quote } from '../../parse/findings.js';
import { firstLineOf, type Place } from '../../parse/source.js';
import type { Match, Status } from './match.js';
import type { Progress } from './summary.js';

/** More than these of one kind are told in one line: the file itself lists them. */
const MOST_TOLD = 10;

function withStatus(matches: Match[], wanted: Status): Match[] {
  return matches.filter(({ text, status }) => status === wanted && (!text.optional || wanted === 'stale'));
}

export function progressOf(matches: Match[]): Progress {
  const count = (status: Status) => withStatus(matches, status).length;
  const [translated, stale, missing] = [count('translated'), count('stale'), count('missing')];
  return { texts: translated + stale + missing, translated, stale, missing };
}

/** `start` is the top of the file, for texts that have no entry yet. */
export function reportLag(matches: Match[], language: string, start: Place, findings: Findings): void {
  const update = `Run "casewright translate" with "--language ${language}"`;
  const placeOf = ({ entry }: Match) => (entry ? firstLineOf(entry.translation.at) : start);
  const [stale, missing] = [withStatus(matches, 'stale'), withStatus(matches, 'missing')];
  for (const match of stale.slice(0, MOST_TOLD)) {
    const isMarked = match.entry?.id.text === match.text.source;
    const why =
      isMarked && match.entry?.previous === undefined ? 'is marked fuzzy' : 'was made from an earlier text';
    const message = `The translation of ${match.text.key} ${why}, so players get the original: ${quote(match.text.source)}.`;
    const hint = isMarked
      ? 'Bring it up to date, and remove its "fuzzy" ("Needs work" in Poedit).'
      : `${update} to see what has changed.`;
    findings.report('stale-translation', placeOf(match), message, { hint });
  }
  const moreStale = stale[MOST_TOLD];
  if (moreStale) {
    const message = `In all, ${stale.length} translations into ${language} are stale.`;
    findings.report('stale-translation', placeOf(moreStale), message, {
      hint: `${update}, which marks each as fuzzy.`,
    });
  }
  for (const match of missing.slice(0, missing.length > MOST_TOLD ? 1 : undefined)) {
    const others = missing.length > MOST_TOLD ? ` and ${missing.length - 1} other texts have` : ' has';
    const message = `${match.text.key} (${quote(match.text.source)})${others} no translation into ${language}, so players get the original.`;
    const hint = match.entry ? 'Write it after msgstr.' : `${update}, which adds what is new to this file.`;
    findings.report('missing-translation', placeOf(match), message, { hint });
  }
}
