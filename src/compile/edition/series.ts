// Whatever is printed to tell things apart counts along a series: a pile, a kind's labels, or the marks.
import { parsePin } from '../../parse/names.js';

export interface Serial {
  /** `8.` or `1-B`; `object`, `event` or `interrogation`; `mark`, or `packMark` for the letters of carried facts. */
  series: string;
  /** From 1. */
  place: number;
}

/** Reads `8.3`, `object C`, `event 2`, `mark 7` or `mark B`. */
export function parseSerial(text: string): Serial | undefined {
  const pin = parsePin(text);
  if (pin) return pin.place > 0 ? { series: pin.pile, place: pin.place } : undefined;
  const [, counted, digits] = /^(event|interrogation|mark) ([1-9]\d{0,5})$/.exec(text) ?? [];
  if (counted) return { series: counted, place: Number(digits) };
  const [, lettered, letters = ''] = /^(object|mark) ([A-Z]{1,4})$/.exec(text) ?? [];
  const place = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return lettered ? { series: lettered === 'mark' ? 'packMark' : lettered, place } : undefined;
}

/** A to Z, then AA, AB and so on. */
export function inLetters(count: number): string {
  const letter = String.fromCharCode(65 + ((count - 1) % 26));
  return count > 26 ? inLetters(Math.floor((count - 1) / 26)) + letter : letter;
}
