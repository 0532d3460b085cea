// The last step of compiling: each PO file gives a copy of the cases in its language.
import { type Diagnostic, hasErrors } from '../../diagnostics/diagnostic.js';
import type { Bundle, Case } from '../../model/bundle.js';
import { needsOf } from '../../model/needs.js';
import { Findings, listed, quote } from '../../parse/findings.js';
import { matchLanguage } from '../../runtime/languages.js';
import type { Compiled, CompiledCase } from '../compiled.js';
import type { Files } from '../load/files.js';
import { Pictures } from '../load/pictures.js';
import { warnOfEnglish } from '../lower/words.js';
import type { SymbolReference } from '../names/symbols.js';
import { type Original, packTitleText, textsOf } from './catalogue.js';
import { Matches } from './match.js';
import { entriesOf, findPoFiles } from './po-files.js';
import { progressOf, reportLag } from './progress.js';
import { referencesIn } from './references.js';
import type { Translation } from './summary.js';
import { contextOf } from './texts.js';
import { lineOf, translateCase } from './translator.js';

type Result = Pick<Compiled, 'bundle' | 'cases' | 'assets' | 'diagnostics'>;

export interface Setting {
  files: Files;
  /** Undefined for a case on its own. */
  packTitle: string | undefined;
  /** False if a case of the pack was not asked for, or has errors. */
  isWhole: boolean;
  /** The one language that is wanted in place of the original. */
  language: string | undefined;
}

type WithPictures = Setting & { pictures: Pictures };

export interface Translated extends Result {
  translations: Translation[];
  /** The names of one case that PO files mention. */
  referencesIn(caseId: string): SymbolReference[];
}

interface Edition {
  summary: Translation;
  matches: Matches;
  title: string;
  cases: Case[];
}

export function translate(original: Result, given: Setting): Translated {
  const setting = { ...given, pictures: new Pictures(given.files) };
  const findings = new Findings();
  const models = original.cases.map(({ model }) => model);
  const paths = models.length === 0 ? new Map() : wantedFiles(models, original.bundle, setting, findings);
  const editions = [...paths].flatMap(
    ([language, path]) =>
      editionOf({ cases: models, packTitle: setting.packTitle }, language, path, setting, findings) ?? [],
  );
  const diagnostics = [...original.diagnostics, ...findings.diagnostics.map((one) => withCase(one, models))];
  const bundle = hasErrors(findings.diagnostics) ? null : original.bundle;
  const result: Translated = {
    ...original,
    bundle,
    diagnostics,
    translations: editions.map(({ summary }) => summary),
    referencesIn: (id) =>
      models
        .filter((kase) => kase.id === id)
        .flatMap((kase) => editions.flatMap(({ matches }) => referencesIn(matches.all, kase))),
  };
  const [first] = editions;
  // Whoever asked for a language must not be given the original in its place.
  if (setting.language !== undefined && hasErrors(findings.diagnostics)) return { ...result, cases: [] };
  if (!first) return result;
  const assets = assetsOf(editions, original, setting);
  if (setting.language === undefined) {
    const translations = Object.fromEntries(
      editions.map(({ summary, title, cases }) => [summary.language, { title, cases }]),
    );
    return { ...result, assets, bundle: bundle && { ...bundle, translations } };
  }
  const { summary, title, cases } = first;
  return {
    ...result,
    assets,
    bundle: bundle && { ...bundle, needs: needsOf(cases), title, language: summary.language, cases },
    cases: original.cases.map(
      (one, index): CompiledCase => ({ ...one, model: cases[index] ?? one.model, original: one.model }),
    ),
  };
}

export function ownLanguageOf(models: Case[], bundle: Bundle | null): string {
  return bundle?.language ?? models[0]?.language ?? 'en';
}

function wantedFiles(
  models: Case[],
  bundle: Bundle | null,
  { files, language }: Setting,
  findings: Findings,
): Map<string, string> {
  const [own, paths] = [ownLanguageOf(models, bundle), findPoFiles(files, findings)];
  for (const [code, path] of paths) {
    if (code.toLowerCase() !== own.toLowerCase()) continue;
    findings.report(
      'unread-translation',
      files.startOf(path),
      `This translation is not read, because the original is in ${own}.`,
      {
        hint: 'If the original is in another language, name that under "language".',
      },
    );
    paths.delete(code);
  }
  if (language === undefined) return paths;
  const found = matchLanguage([own, ...paths.keys()], language);
  if (found === undefined) {
    const { settings } = contextOf(models[0] as Case);
    findings.report(
      'unknown-language',
      settings.source.place(0, 0),
      `There is no translation into ${quote(language)}.`,
      {
        hint: `It is in ${listed([own, ...paths.keys()])}. Start another with "casewright translate" and "--language ${language}".`,
      },
    );
  }
  return new Map([...paths].filter(([code]) => code === found));
}

function editionOf(
  original: Original,
  language: string,
  path: string,
  setting: WithPictures,
  findings: Findings,
): Edition | undefined {
  const { files, pictures, packTitle, isWhole } = setting;
  const file = files.open(path);
  const entries = entriesOf(file, findings);
  if (!entries) return undefined;
  const texts = textsOf(original, language);
  // The entries of a case that is not here are not those of one that was removed.
  const roots = new Set(texts.map(({ key }) => key.split('/')[0]));
  const matches = new Matches(
    texts,
    isWhole ? entries : entries.filter(({ context }) => roots.has(context.split('/')[0])),
  );
  const job = { language, matches, isPack: packTitle !== undefined, pictures, findings };
  const cases = original.cases.map((kase) => translateCase(kase, job));
  const start = file.source.place(0, 0);
  reportLag(matches.all, language, start, findings);
  warnOfEnglish(
    language,
    cases[0]?.words ?? {},
    start,
    'Translate the entries of this file that start with "words/".',
    findings,
  );
  const title = packTitle === undefined ? undefined : matches.usable(packTitleText(packTitle))?.translation;
  return {
    summary: { language, file: file.source.file, ...progressOf(matches.all) },
    matches,
    title: title ? lineOf(title) : (packTitle ?? cases[0]?.title ?? ''),
    cases,
  };
}

/** A PO file serves a whole pack, so its findings go with the first case, whose `allow` may silence them. */
function withCase(diagnostic: Diagnostic, models: Case[]): Diagnostic {
  return { ...diagnostic, case: models[0]?.id };
}

/** With the pictures that translations bring, and without those that no case shows any more. */
function assetsOf(
  editions: Edition[],
  original: Result,
  { pictures, language }: WithPictures,
): Compiled['assets'] {
  const shownIn = (cases: unknown) => new Set<string>(JSON.stringify(cases).match(/assets\/\w+\.\w+/g));
  const shown = shownIn(editions.map(({ cases }) => cases));
  const replaceable = shownIn(language === undefined ? [] : original.cases.map(({ model }) => model));
  const kept = [...original.assets].filter(([src]) => shown.has(src) || !replaceable.has(src));
  return new Map([...kept, ...[...pictures.assets].filter(([src]) => shown.has(src))]);
}
