import { baseLanguage, withoutForm } from '../../model/grammar.js';
import { WORDS, type WordKey } from '../../model/words.js';
import { type Findings, listed, quote } from '../../parse/findings.js';
import { composed } from '../../parse/names.js';
import { didYouMean, nearest } from '../../parse/nearest.js';
import type { Place } from '../../parse/source.js';
import { addEntry } from '../../parse/yaml/full.js';
import { type Mapping, mappingAt, shownText } from '../../parse/yaml/value.js';
import { entriesIn, scalarIn, stringIn } from '../schema/fields.js';
import { spelt } from '../schema/schema.js';
import { phrasesIn } from '../translate/phrases/index.js';

export interface Wording {
  language: string | undefined;
  /** The phrases that are not Casewright's English ones. */
  words: Record<string, string>;
}

/** A case's language, and our phrases in it under the words of its pack and its own. */
export function wordingOf(
  settings: Mapping,
  pack:
    | { settings: Mapping; about: { language?: string | undefined }; words: Record<string, string> }
    | undefined,
  findings: Findings,
): Wording {
  const language = stringIn(settings, 'language')?.replaceAll('_', '-') ?? pack?.about.language;
  const words = reworded(reworded(ourWords(language), pack?.words ?? {}), readWords(settings, findings));
  const at = scalarIn(settings, 'language') ?? scalarIn(pack?.settings, 'language');
  if (at && language) warnOfEnglish(language, words, at, 'Give your own under "words".', findings);
  return { language, words };
}

/** The languages in which we have every phrase. */
const LANGUAGES = ['en', 'de', 'es', 'fr', 'it', 'pl', 'pt'];

export function hasPhrases(language: string | undefined): boolean {
  return LANGUAGES.includes(baseLanguage(language));
}

/** Our phrases in a language, as a case's `words` hold them. None for English, which every runtime has. */
export function ourWords(language: string | undefined): Record<string, string> {
  const base = baseLanguage(language);
  return base !== 'en' && hasPhrases(base) ? phrasesIn(base) : {};
}

/** A new wording of a phrase replaces all the plural forms of the old one. */
export function reworded(
  under: Record<string, string>,
  over: Record<string, string>,
): Record<string, string> {
  const kept = Object.entries(under).filter(
    ([key]) => key === withoutForm(key) || !(withoutForm(key) in over),
  );
  return { ...Object.fromEntries(kept), ...over };
}

/** Intl knows how to join a list, and some phrases have no word of their own. */
export function needsTranslating(key: string): boolean {
  const words = WORDS[key as WordKey].replace(/\{\w+\}/g, '');
  return key === withoutForm(key) && key !== 'and' && key !== 'or' && /[a-z]/i.test(words);
}

export function warnOfEnglish(
  language: string,
  words: Record<string, string>,
  at: Place,
  hint: string,
  findings: Findings,
): void {
  if (hasPhrases(language)) return;
  const left = Object.keys(WORDS).filter((key) => needsTranslating(key) && !(key in words));
  if (left.length === 0) return;
  const some = left.slice(0, 3).map((key) => `${quote(WORDS[key as WordKey])} (${key})`);
  const amount = left.length === 1 ? 'one of them stays' : `${left.length} of them stay`;
  const message = `Casewright has its instructions and rules in ${listed(LANGUAGES)}, but not in ${quote(language)}, so ${amount} English: ${some.join(', ')}${left.length > 3 ? ', …' : '.'}`;
  findings.report('untranslated-words', at, message, { hint });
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
