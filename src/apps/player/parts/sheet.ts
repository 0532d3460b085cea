// What a player has written beside the questions. It is kept in the browser with the wording of each
// question, so that it stays with that question when a new draft adds or moves others.
import { useState } from 'preact/hooks';
import type { Question } from '../../../model/bundle.js';
import { plainText } from '../../../model/text.js';
import { isFields } from '../../../runtime/json.js';
import { recall, remember } from './storage.js';

export interface Entry {
  text: string;
  /** The player's own verdict, once they have given one. */
  right?: boolean;
}

interface Kept extends Entry {
  ask?: string;
  /** Which option `text` is, by which it is found again in another language. */
  option?: number;
}

/** The first release kept bare texts. */
function keptUnder(key: string): Kept[] {
  const stored = recall(key);
  return (Array.isArray(stored) ? stored : []).map((one) => {
    if (typeof one === 'string') return { text: one };
    return isFields(one) && typeof one.text === 'string' ? { ...one, text: one.text } : { text: '' };
  });
}

/** One entry for each question. */
function recallSheet(key: string, questions: Question[]): Entry[] {
  const kept = keptUnder(key);
  const asks = questions.map(({ ask }) => plainText(ask));
  return questions.map(({ options }, index) => {
    const inPlace = kept[index];
    const same = inPlace?.ask === asks[index] ? inPlace : kept.find(({ ask }) => ask === asks[index]);
    const isReworded = kept.length === asks.length && !asks.includes(inPlace?.ask ?? '');
    const entry = same ?? (isReworded ? inPlace : undefined);
    if (!entry || !options) return { text: entry?.text ?? '', right: entry?.right };
    const texts = options.map(plainText);
    const translated = same ? undefined : texts[entry.option ?? -1];
    return { text: texts.includes(entry.text) ? entry.text : (translated ?? ''), right: entry.right };
  });
}

export function rememberSheet(key: string, questions: Question[], entries: Entry[]): void {
  const kept = questions.map(({ ask, options }, index): Kept => {
    const { text = '', right } = entries[index] ?? {};
    return { ask: plainText(ask), text, right, option: options?.map(plainText).indexOf(text) };
  });
  remember(key, kept);
}

/** The entries, and a way to change one of them. */
export function useSheet(key: string, questions: Question[]) {
  const [, setEdits] = useState(0);
  function write(index: number, entry: Entry): void {
    rememberSheet(key, questions, recallSheet(key, questions).with(index, entry));
    setEdits((count) => count + 1);
  }
  return [recallSheet(key, questions), write] as const;
}
