import { WORDS, type WordKey } from '../../model/words.js';
import { type Findings, listed, quote } from '../../parse/findings.js';
import { composed } from '../../parse/names.js';
import { didYouMean, nearest } from '../../parse/nearest.js';
import { addEntry } from '../../parse/yaml/full.js';
import { type Mapping, mappingAt, type Scalar } from '../../parse/yaml/value.js';
import { entriesIn } from '../schema/fields.js';
import { spelt } from '../schema/schema.js';

/** The generated words that a case or pack overrides. */
export function readWords(settings: Mapping, findings: Findings): Record<string, string> {
  const known = Object.keys(WORDS);
  const overrides = mappingAt(settings);
  for (const { key, value } of entriesIn(settings, 'words')) {
    const name = spelt(key.text, known);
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
    checkSlots(value, WORDS[name as WordKey], findings);
    words[name] = composed(value.text).replace(/\n$/, '');
  }
  return words;
}

function checkSlots(typed: Scalar, original: string, findings: Findings): void {
  const slotsOf = (text: string): string[] => text.match(/\{[^{}\s]+\}/g) ?? [];
  const [given, due] = [slotsOf(typed.text), slotsOf(original)];
  const unknown = given.filter((slot) => !due.includes(slot));
  const missing = due.filter((slot) => !given.includes(slot));
  if (unknown.length === 0 && missing.length === 0) return;
  const message =
    unknown.length > 0
      ? `Nothing fills ${listed(unknown)} in these words.`
      : `These words leave out ${listed(missing)}, which players need.`;
  findings.report('bad-words', typed, message, { hint: `Keep the slots of the original: "${original}"` });
}
