// The games that playtesters exported: finding the files, and what they show as text.
import { basename, join } from 'node:path';
import { listOf } from '../../../check/phrases.js';
import { bySourceOrder } from '../../../compile/load/paths.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { entriesOf } from '../../../host/node/find.js';
import { isFolder } from '../../../host/node/is-folder.js';
import { describeGroup } from '../../../insight/simulate/group-words.js';
import type { Group, Playtests } from '../../../insight/simulate/playtests.js';
import { evidenceSubjects, labelOf } from '../../../insight/subjects.js';
import type { Case } from '../../../model/bundle.js';
import { readPlaytest } from '../../../parse/playtest.js';
import { readText } from '../play/files.js';
import type { Page } from './page.js';

/** One file, or those in a folder and the folders below it. Each is a group, named by its path. */
export function readGroups(path: string): Group[] {
  const read = (name: string, file: string) => ({ name, games: readPlaytest(readText(file)) });
  if (!isFolder(path)) return [read(basename(path), path)];
  const names = gameFilesIn(path, '').sort(bySourceOrder);
  if (names.length > 0) return names.map((name) => read(name, join(path, name)));
  throw new UsageProblem(
    `There is no exported game in "${path}".`,
    'Put the files that playtesters export there. They end in .txt, .moves or .json.',
  );
}

function gameFilesIn(folder: string, inner: string): string[] {
  const entries = entriesOf(join(folder, inner)).filter(({ name }) => !name.startsWith('.'));
  return entries.flatMap((entry) => {
    if (entry.isDirectory()) return gameFilesIn(folder, `${inner}${entry.name}/`);
    return /\.(txt|moves|json)$/i.test(entry.name) ? inner + entry.name : [];
  });
}

export function writePlaytests(page: Page, kase: Case, { groups, skipped, unread, notes }: Playtests): void {
  page.heading('Each group');
  for (const group of groups) page.line(`${group.name}: ${describeGroup(kase, group).join(' ')}`);
  if (skipped.length > 0) page.line(`With no game of this case: ${listOf(skipped)}.`);
  if (groups.length === 0) return;

  page.heading('Cards that no group read');
  page.line(unread.length > 0 ? listOf(unread.map(labelOf), 'and', Number.POSITIVE_INFINITY) : 'None.');

  page.heading('Missed with the evidence in hand');
  for (const subject of evidenceSubjects(kase)) {
    const names = groups
      .filter((one) => one.missedWithEvidence.includes(subject.key))
      .map(({ name }) => name);
    if (names.length > 0) page.line(`${labelOf(subject)}: ${listOf(names)}`);
  }
  if (groups.every((one) => one.missedWithEvidence.length === 0)) page.line('Nothing.');

  if (notes.length > 0) page.heading('Notes');
  for (const card of notes) {
    page.line(labelOf(card));
    for (const { group, text } of card.notes) page.line(`${group}: ${text}`, 4);
  }
}
