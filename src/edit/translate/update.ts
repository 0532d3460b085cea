// Writes a language's PO file, or brings it up to date with the case.
import { compile } from '../../compile/compile.js';
import type { Compiled, Sources } from '../../compile/compiled.js';
import { Files } from '../../compile/load/files.js';
import { settingsPaths } from '../../compile/load/folder.js';
import { hasPhrases, needsTranslating, ourWords } from '../../compile/lower/words.js';
import { textsOf } from '../../compile/translate/catalogue.js';
import { type Match, Matches } from '../../compile/translate/match.js';
import { entriesOf, findPoFiles, isPoFile } from '../../compile/translate/po-files.js';
import { progressOf } from '../../compile/translate/progress.js';
import type { Progress } from '../../compile/translate/summary.js';
import { ownLanguageOf } from '../../compile/translate/translate.js';
import { hasErrors } from '../../diagnostics/diagnostic.js';
import { UsageProblem } from '../../diagnostics/usage-problem.js';
import type { Bundle } from '../../model/bundle.js';
import { withoutForm } from '../../model/grammar.js';
import { WORDS } from '../../model/words.js';
import { Findings } from '../../parse/findings.js';
import type { PoEntry } from '../../parse/po.js';
import { FileText } from '../file-text.js';
import { notesOn, originOf } from './notes.js';
import { type NewEntry, writePo } from './write-po.js';

export interface UpdateOptions {
  /** List our own phrases too, filled in, in a language in which we have them. */
  phrases?: boolean | undefined;
}

export interface UpdatedTranslation extends Progress {
  ok: true;
  language: string;
  /** From the folder of the case or pack. */
  path: string;
  text: string;
  change: 'created' | 'updated' | 'unchanged';
  /** The keys of translations whose text is no longer in the case. */
  removed: string[];
}

export interface Refused extends Pick<Compiled, 'diagnostics' | 'texts'> {
  ok: false;
}

/** The languages that have a file. */
export function languagesIn(sources: Sources): string[] {
  return [...findPoFiles(new Files(sources), new Findings()).keys()];
}

/** Refuses if the case has errors or the file cannot be read, since either could cost translations. */
export function updateTranslation(
  sources: Sources,
  language: string,
  options: UpdateOptions = {},
): UpdatedTranslation | Refused {
  const paths = sources.paths.filter((path) => !isPoFile(path));
  const compiled = compile({ ...sources, paths, only: undefined, language: undefined });
  const { bundle } = compiled;
  if (!bundle) return { ok: false, diagnostics: compiled.diagnostics, texts: compiled.texts };
  refuseOwnLanguage(bundle, language);

  const [files, findings] = [new Files(sources), new Findings()];
  const existing = findPoFiles(files, findings).get(language);
  const file = existing === undefined ? undefined : files.open(existing);
  const entries = file ? entriesOf(file, findings) : [];
  if (!entries || hasErrors(findings.diagnostics)) {
    return {
      ok: false,
      diagnostics: findings.diagnostics,
      texts: new Map(file ? [[file.source.file, file.source.typed]] : []),
    };
  }

  const isPack = settingsPaths(files, '', 'pack').length > 0;
  const matches = new Matches(
    textsOf({ cases: bundle.cases, packTitle: isPack ? bundle.title : undefined }, language),
    entries,
  );
  const written = matches.all
    .filter((match) => isListed(match, language, options))
    .map((match): NewEntry => {
      const origin = originOf(
        match.text,
        compiled.cases.find(({ model }) => model === match.text.kase),
      );
      const reference =
        origin && `${origin.file.slice(sources.root === '' ? 0 : sources.root.length + 1)}:${origin.line}`;
      return { ...entryFor(match, language), notes: notesOn(match.text, language, isPack), reference };
    });
  const before = file && !(file.content instanceof Error) ? new FileText(file.content) : undefined;
  const fresh = writePo([headerFor(bundle, language, entries), ...written]);
  const text = before?.withOwnLineEnds(fresh) ?? fresh;
  return {
    ok: true,
    language,
    path: existing ?? `translations/${language}.po`,
    text,
    change: before === undefined ? 'created' : before.text === text ? 'unchanged' : 'updated',
    removed: [...matches.unused].map(({ context }) => context),
    ...progressOf(matches.all),
  };
}

function refuseOwnLanguage(bundle: Bundle, language: string): void {
  if (ownLanguageOf(bundle.cases, bundle).toLowerCase() !== language.toLowerCase()) return;
  const hint =
    'If the original is in another language, name that under "language" in case.yaml or pack.yaml.';
  throw new UsageProblem(`The original is in ${language} already.`, hint);
}

/** A phrase that we have in the language is listed only if somebody has, or wants, another wording. */
function isListed({ text, status, entry }: Match, language: string, { phrases }: UpdateOptions): boolean {
  if (text.kind !== 'phrase' || !text.optional || status !== 'missing' || entry?.comments.length) return true;
  const key = withoutForm(text.key.slice('words/'.length));
  return hasPhrases(language) ? Boolean(phrases) && needsTranslating(key) : needsTranslating(key);
}

function entryFor({ text, entry, status }: Match, language: string): NewEntry {
  const flags = (entry?.flags ?? []).filter((flag) => flag !== 'fuzzy');
  const kept = {
    context: text.key,
    id: text.source,
    translation: entry?.translation.text ?? '',
    comments: entry?.comments,
    flags,
  };
  if (status === 'missing' && text.kind === 'phrase' && text.optional && hasPhrases(language)) {
    const ours: Record<string, string> = { ...WORDS, ...ourWords(language) };
    return { ...kept, translation: ours[text.key.slice('words/'.length)] ?? '' };
  }
  if (!entry || status !== 'stale') return kept;
  // The text that the translator saw is the one to compare with, however many changes came after it.
  const seen = entry.flags.includes('fuzzy') ? (entry.previous ?? entry.id.text) : entry.id.text;
  return { ...kept, flags: ['fuzzy', ...flags], previous: seen === text.source ? undefined : seen };
}

/** Whatever a translator's program has put into the header stays. */
function headerFor(bundle: Bundle, language: string, entries: PoEntry[]): NewEntry {
  const old = entries.find((entry) => entry.id.text === '' && entry.context === '');
  const fields = new Map([
    ['Project-Id-Version', bundle.id],
    ['PO-Revision-Date', ''],
    ['Last-Translator', ''],
    ['Language-Team', ''],
    ['Language', language.replaceAll('-', '_')],
    ['MIME-Version', '1.0'],
    ['Content-Type', ''],
    ['Content-Transfer-Encoding', '8bit'],
    ['X-Source-Language', ownLanguageOf(bundle.cases, bundle).replaceAll('-', '_')],
  ]);
  const own = [...(old?.translation.text ?? '').matchAll(/^([\w-]+): *(.*)$/gm)].map(
    ([, name = '', value = '']) => [name, value] as const,
  );
  const all = new Map([...own, ...[...fields].filter(([name]) => !own.some(([other]) => other === name))]);
  all.set('Content-Type', 'text/plain; charset=UTF-8');
  const translation = [...all].map(([name, value]) => `${name}: ${value}\n`).join('');
  return { id: '', translation, comments: old?.comments };
}
