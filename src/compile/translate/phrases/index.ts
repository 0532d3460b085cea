// Our own phrases in other languages. The command line keeps this file apart, and reads it only for a case that needs it.

const PHRASES: Record<string, Record<string, string>> = {};

export function phrasesIn(language: string): Record<string, string> {
  return PHRASES[language] ?? {};
}
