// The texts of a case or pack that belong in its PO file for one language.
import type { Case } from '../../model/bundle.js';
import { baseLanguage, PLURAL_FORMS, pluralRules, withoutForm } from '../../model/grammar.js';
import { say, WORDS } from '../../model/words.js';
import { hasPhrases, ourWords } from '../lower/words.js';
import { mapPerson, mapTexts, prefixOf, type Replacer, type Text } from './texts.js';

/** What is translated. */
export interface Original {
  cases: Case[];
  /** Undefined for a case on its own. */
  packTitle: string | undefined;
}

export function packTitleText(title: string): Text {
  return { key: 'title', source: title, kind: 'plain' };
}

/** In the order in which they stand in the model, each once, and our phrases last. */
export function textsOf({ cases, packTitle }: Original, language: string): Text[] {
  const texts = new Map<string, Text>();
  const add = (text: Text) => {
    if (!texts.has(identityOf(text))) texts.set(identityOf(text), text);
    return text.source;
  };
  const collector: Replacer = {
    plain: (text) => (isOurDraftMark(text) ? text.source : add(text)),
    rich(text, original) {
      add(text);
      return original;
    },
  };
  const isPack = packTitle !== undefined;
  if (isPack) add(packTitleText(packTitle));
  for (const kase of cases) {
    mapTexts(kase, prefixOf(kase, isPack), collector);
    for (const person of kase.earlierPersons) mapPerson(person, kase, isPack, collector);
  }
  for (const kase of cases) phrasesOf(kase, language).forEach(add);
  return [...texts.values()];
}

export function identityOf({ key, source }: Pick<Text, 'key' | 'source'>): string {
  return `${key}\u0004${source}`;
}

export function isOurDraftMark({ key, source, kase }: Text): boolean {
  return key.endsWith('look/draft') && kase !== undefined && source === say(kase, 'draftMark');
}

/** Each phrase as the case words it, once for each plural form that the language has. */
export function phrasesOf(kase: Case, language: string): Text[] {
  const ours = { ...WORDS, ...ourWords(kase.language) } as Record<string, string>;
  const theirs = ourWords(language);
  const forms = pluralRules(language)
    .resolvedOptions()
    .pluralCategories.filter((form) => PLURAL_FORMS.includes(form));
  const keys = Object.keys(WORDS).filter((key) => key === withoutForm(key));
  return keys.flatMap((key) => {
    const usual = kase.words[key] ?? ours[key] ?? '';
    // In a language that we lack, a case's words are its translation of ours, and not a wording of its own.
    const isReworded = usual !== ours[key] && hasPhrases(kase.language);
    const counts = (form: string) =>
      hasPhrases(language) && !isReworded
        ? `${key}.${form}` in (baseLanguage(language) === 'en' ? WORDS : theirs)
        : countsSomething(key);
    const own = key in kase.words ? kase.words : ours;
    return [
      key,
      ...PLURAL_FORMS.filter((form) => forms.includes(form as never) && counts(form)).map(
        (form) => `${key}.${form}`,
      ),
    ].map(
      (name): Text => ({
        key: `words/${name}`,
        source: own[name] ?? usual,
        kind: 'phrase',
        optional: !isReworded || name !== key,
        kase,
      }),
    );
  });
}

function countsSomething(key: string): boolean {
  return (
    /\{(?:count|actions)\}/.test((WORDS as Record<string, string>)[key] ?? '') && !key.startsWith('sheet')
  );
}
