// The PO files of a case or pack, which lie in its folder `translations`.
import { hasErrors } from '../../diagnostics/diagnostic.js';
import { Findings, quote } from '../../parse/findings.js';
import { languageCode } from '../../parse/language.js';
import { type PoEntry, parsePo } from '../../parse/po.js';
import { type Source, whereIs } from '../../parse/source.js';
import type { Files, SourceFile } from '../load/files.js';
import { isHidden, nameOf } from '../load/paths.js';
import { identityOf } from './catalogue.js';

export function isPoFile(path: string): boolean {
  return /(?:^|\/)translations\/[^/]+\.po$/i.test(path) && !isHidden(path);
}

/** The path of each language's file. */
export function findPoFiles(files: Files, findings: Findings): Map<string, string> {
  const found = new Map<string, string>();
  for (const path of files.paths.filter(isPoFile).sort()) {
    const language = languageCode(nameOf(path).slice(0, -'.po'.length));
    const [at, first] = [files.startOf(path), found.get(language ?? '')];
    if (path.split('/').length > 2) {
      findings.report(
        'unread-translation',
        at,
        'This translation is not read, because it is not beside the pack.',
        {
          hint: 'A pack has one file for each language, in "translations" beside pack.yaml. Move it there, and run "casewright translate".',
        },
      );
    } else if (language === undefined) {
      findings.report(
        'unread-translation',
        at,
        `${quote(nameOf(path))} is not read, because its name is no language.`,
        {
          hint: 'Name it by the code of its language alone, such as de.po or pt-BR.po. If it is a copy, delete it.',
        },
      );
    } else if (first !== undefined) {
      findings.report(
        'duplicate-file',
        at,
        `Both ${quote(first)} and ${quote(path)} exist, for one language.`,
        {
          hint: 'Delete or rename one of them.',
        },
      );
    } else found.set(language, path);
  }
  return found;
}

const parsed = new WeakMap<Source, { entries: PoEntry[] | undefined; findings: Findings }>();

/** Undefined after an error. */
export function entriesOf(file: SourceFile, findings: Findings): PoEntry[] | undefined {
  let known = parsed.get(file.source);
  if (!known) {
    const own = new Findings();
    own.include(file.findings);
    const entries = hasErrors(own.diagnostics) ? undefined : parsePo(file.source, own);
    known = { entries: entries && !hasRepeats(entries, own) ? entries : undefined, findings: own };
    parsed.set(file.source, known);
  }
  for (const one of known.findings.diagnostics) findings.diagnostics.push(one);
  return known.entries;
}

function hasRepeats(entries: PoEntry[], findings: Findings): boolean {
  const seen = new Map<string, PoEntry>();
  for (const entry of entries.filter(({ obsolete }) => !obsolete)) {
    const identity = identityOf({ key: entry.context, source: entry.id.text });
    const first = seen.get(identity);
    seen.set(identity, entry);
    if (!first) continue;
    findings.report(
      'bad-translation-file',
      entry.id.at,
      `This entry is there twice: also at ${whereIs(first.id.at)}.`,
      {
        hint: 'Delete one of them.',
      },
    );
    return true;
  }
  return false;
}
