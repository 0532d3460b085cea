import { withoutForm } from '../../model/grammar.js';
import { WORDS, type WordKey } from '../../model/words.js';
import { type Findings, listed, quote } from '../../parse/findings.js';
import { composed } from '../../parse/names.js';
import { didYouMean, nearest } from '../../parse/nearest.js';
import type { Place } from '../../parse/source.js';
import { addEntry } from '../../parse/yaml/full.js';
import { type Mapping, mappingAt, shownText } from '../../parse/yaml/value.js';
import { entriesIn, stringIn } from '../schema/fields.js';
import { spelt } from '../schema/schema.js';

export interface Wording {
  language: string | undefined;
  /** The phrases that are not Casewright's English ones. */
  words: Record<string, string>;
}

/** A case's language, and our phrases in it under the words of its pack and its own. */
export function wordingOf(
  settings: Mapping,
  pack: { about: { language?: string | undefined }; words: Record<string, string> } | undefined,
  findings: Findings,
): Wording {
  const language = stringIn(settings, 'language')?.replaceAll('_', '-') ?? pack?.about.language;
  return { language, words: { ...pack?.words, ...readWords(settings, findings) } };
}

/** The generated words that a case or pack overrides. */
export function readWords(settings: Mapping, findings: Findings): Record<string, string> {
  const known = Object.keys(WORDS);
  const overrides = mappingAt(settings);
  for (const { key, value } of entriesIn(settings, 'words')) {
    const base = spelt(withoutForm(key.text), known);
    const name = base && base + key.text.slice(withoutForm(key.text).length);
    if (name) addEntry(overrides, key, value, findings, name);
    else {
      const advice = didYouMean(nearest(key.text, known), 'The manual lists the keys under "words".');
      findings.report(
        'unknown-key',
        key,
        `Casewright prints no words with the key ${quote(key.text)}.`,
        advice,
      );
    }
  }
  const words: Record<string, string> = {};
  for (const [name, { value }] of overrides.entries) {
    if (value.type !== 'scalar') continue;
    checkSlots(value.text, name, value, findings);
    words[name] = composed(shownText(value)).replace(/\n$/, '');
  }
  return words;
}

/** Whether a wording of the phrase `key` has the slots that it should. */
export function checkSlots(wording: string, key: string, at: Place, findings: Findings): boolean {
  const original: string = WORDS[withoutForm(key) as WordKey];
  const slotsOf = (text: string): string[] => text.match(/\{[^{}\s]+\}/g) ?? [];
  const [given, due] = [slotsOf(wording), slotsOf(original)];
  const unknown = given.filter((slot) => !due.includes(slot));
  // The form for one or two may spell its number out.
  const optional = /\.(?:zero|one|two)$/.test(key) ? '{count}' : '';
  const missing = due.filter((slot) => !given.includes(slot) && slot !== optional);
  if (unknown.length === 0 && missing.length === 0) return true;
  const message =
    unknown.length > 0
      ? `Nothing fills ${listed(unknown)} in these words.`
      : `These words leave out ${listed(missing)}, which players need.`;
  findings.report('bad-words', at, message, { hint: `Keep the slots of the original: "${original}"` });
  return false;
}
