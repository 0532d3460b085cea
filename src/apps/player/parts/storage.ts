// Browsers may refuse storage, or hold something else under our key, so nothing here trusts it.

export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`casewright:${key}`) ?? 'null');
  } catch {
    return null;
  }
}

export function recallTexts(key: string): string[] {
  const value = recall(key);
  return Array.isArray(value) && value.every((item) => typeof item === 'string') ? value : [];
}

/** False if the browser would not keep it. */
export function remember(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(`casewright:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
