// Dropbox and its kin keep both versions of a file that was changed in two places, which doubles its cards.
import { type Findings, quote } from '../../parse/findings.js';
import type { Files, SourceFile } from './files.js';
import { isCardFile, isHidden, join, nameOf } from './paths.js';

/** Dropbox and Nextcloud, in several languages; Syncthing; ownCloud; Google Drive, pCloud and Seafile. */
const CONFLICT =
  /\([^()]*(?:[ck]onfli[ckt])[^()]*\d{4}-?\d\d-?\d\d[^()]*\)|\((?:[^()]* )?conflicted(?: copy)?(?: \d+)?\)|\.sync-conflict-\d|_conflict-\d{8}|\[conflict(?:ed)?(?: \d+)?\]/i;
const MERGE = 'Take what you want to keep into the other file, and delete this one.';

/** `paths` go from `folder`. */
export function withoutConflictedCopies(
  files: Files,
  folder: string,
  paths: string[],
  findings: Findings,
): string[] {
  return paths.filter((path) => {
    const isSource = isCardFile(path) || (/\.ya?ml$/i.test(path) && !isHidden(path));
    if (!isSource || !CONFLICT.test(nameOf(path))) return true;
    const message = `"${path}" is a sync program's conflicted copy, so it is not read.`;
    findings.report('conflicted-copy', files.startOf(join(folder, path)), message, { hint: MERGE });
    return false;
  });
}

/** What a file manager, iCloud or OneDrive adds to a name: ` 2`, ` (1)`, ` - Copy`, `-LAPTOP-4F2`. */
const ADDED = [/ ?\(?\d+\)?$/, /(?: -)? \S+(?: \(?\d+\)?)?$/, /-[A-Z][\w-]*$/];

/** Such a name may be the designer's own, so the file must also repeat most of the other's cards. */
export function warnOfCopies(opened: SourceFile[], findings: Findings): void {
  const stemOf = (file: SourceFile) => file.path.slice(0, -'.md'.length);
  const byStem = new Map(opened.map((file) => [stemOf(file), file]));
  for (const file of opened) {
    const others = ADDED.flatMap((added) => byStem.get(stemOf(file).replace(added, '')) ?? []);
    const original = others.find((other) => other !== file && repeats(file, other));
    if (!original) continue;
    const message = `"${nameOf(file.path)}" looks like a copy of ${quote(nameOf(original.path))}, so its cards are in the case twice.`;
    findings.report('conflicted-copy', file.source.place(0, 0), message, { hint: MERGE });
  }
}

function repeats(copy: SourceFile, original: SourceFile): boolean {
  const cardsOf = (file: SourceFile) =>
    file.source.text
      .split(/^## /m)
      .slice(1)
      .map((card) => card.trim());
  const [cards, known] = [cardsOf(copy), cardsOf(original)];
  const titleOf = (card: string) => card.split('\n', 1)[0];
  const [titles, texts] = [new Set(known.map(titleOf)), new Set(known)];
  const sameTitle = cards.filter((card) => titles.has(titleOf(card)));
  return sameTitle.length * 2 > cards.length && cards.some((card) => texts.has(card));
}
