// What Intl knows of a language's plurals and lists. It takes milliseconds to start, so English does without.

/** The endings of a phrase's key, as in `gainStars.few`. The key alone is the form for all other numbers. */
export const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many'];

const FORM = new RegExp(`\\.(?:${PLURAL_FORMS.join('|')})$`);

export function withoutForm(key: string): string {
  return key.replace(FORM, '');
}

/** `pt` for `pt-BR`. A case that names no language is in English. */
export function baseLanguage(language = 'en'): string {
  return language.toLowerCase().split('-')[0] ?? '';
}

/** For a language that it does not know, Intl would fall back on the machine's, which must not reach a bundle. */
function localesFor(language = 'en'): string[] {
  try {
    return Intl.getCanonicalLocales([language, 'en']);
  } catch {
    return ['en'];
  }
}

export function pluralRules(language: string | undefined): Intl.PluralRules {
  return new Intl.PluralRules(localesFor(language));
}

/** The form of a phrase for a number. */
export function inflected(
  words: Record<string, string>,
  key: string,
  count: number | undefined,
  language: string | undefined,
): string {
  const usual = words[key] ?? '';
  if (count === undefined || !PLURAL_FORMS.some((form) => `${key}.${form}` in words)) return usual;
  if (baseLanguage(language) === 'en') return (count === 1 && words[`${key}.one`]) || usual;
  return words[`${key}.${pluralRules(language).select(count)}`] ?? usual;
}

/** The words between the items of a list, with each item as its index. Undefined for English. */
export function listParts(
  items: string[],
  conjunction: 'and' | 'or',
  language: string | undefined,
): (string | number)[] | undefined {
  if (items.length < 2 || baseLanguage(language) === 'en') return undefined;
  const type = conjunction === 'and' ? 'conjunction' : 'disjunction';
  // The items are given as they read, since Spanish says "e Inés" but "y Ana". An empty one would be lost.
  const parts = new Intl.ListFormat(localesFor(language), { type }).formatToParts(
    items.map((item) => item || ' '),
  );
  let index = 0;
  return parts.map((part) => (part.type === 'element' ? index++ : part.value));
}
