// A bundle may hold its cases in several languages. Only texts and pictures differ, so a game in one goes on in another.
import type { Bundle } from '../model/bundle.js';

/** The codes of a bundle's languages, its own first. One that names no language is in `en`. */
export function languagesOf(bundle: Bundle): string[] {
  return [bundle.language ?? 'en', ...Object.keys(bundle.translations ?? {})];
}

/** The bundle in one language. `de-AT` finds `de`, and a language that it lacks gives the bundle as it is. */
export function inLanguage<B extends Bundle>(bundle: B, language: string): B {
  const found = matchLanguage(languagesOf(bundle), language);
  const { translations, ...own } = bundle;
  const translation = found === undefined ? undefined : translations?.[found];
  return translation ? ({ ...own, ...translation, language: found } as B) : bundle;
}

export function matchLanguage(languages: string[], wanted: string): string | undefined {
  const plain = (code: string) => code.toLowerCase().replaceAll('_', '-');
  const base = (code: string) => plain(code).split('-')[0];
  return (
    languages.find((code) => plain(code) === plain(wanted)) ??
    languages.find((code) => base(code) === base(wanted))
  );
}
