// Browsers may refuse storage, or hold something else under our key, so nothing here trusts it.
import { isTexts } from '../../../runtime/json.js';

/** What the browser would not take lasts at least as long as the page. */
const refused = new Map<string, unknown>();

export function recall(key: string): unknown {
  if (refused.has(key)) return refused.get(key);
  try {
    return JSON.parse(localStorage.getItem(`casewright:${key}`) ?? 'null');
  } catch {
    return null;
  }
}

export function recallTexts(key: string): string[] {
  const value = recall(key);
  return isTexts(value) ? value : [];
}

/** False if the browser would not keep it. */
export function remember(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(`casewright:${key}`, JSON.stringify(value));
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, value);
    return false;
  }
}

/** Leaving the page would lose nothing that it was asked to remember. */
export function isAllKept(): boolean {
  return refused.size === 0;
}
