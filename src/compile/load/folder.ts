// Which files make up a case or pack.
import { type Findings, quote } from '../../parse/findings.js';
import { LIMITS, reportLimit } from '../../parse/limits.js';
import { warnOfCopies, withoutConflictedCopies } from './copies.js';
import type { Files, SourceFile } from './files.js';
import { bySourceOrder, isCardFile, isHidden, isSettingsFile, join } from './paths.js';

function below(folder: string, paths: string[]): string[] {
  if (folder === '') return paths;
  return paths.filter((path) => path.startsWith(`${folder}/`)).map((path) => path.slice(folder.length + 1));
}

export function settingsPaths(files: Files, folder: string, of: 'case' | 'pack'): string[] {
  const names = below(folder, files.paths).filter((name) => isSettingsFile(name, of));
  return names.sort().map((name) => join(folder, name));
}

/** Opens the first of a folder's settings files. A second one might be the one that the designer is editing. */
export function openSettings(files: Files, [path = '', other]: string[], findings: Findings): SourceFile {
  if (other !== undefined) {
    const message = `Both ${quote(path)} and ${quote(other)} exist, and only one can hold the settings.`;
    findings.report('duplicate-file', files.startOf(other), message, {
      hint: 'Delete or rename one of them.',
    });
  }
  return files.open(path);
}

/** A case's card files in source order, not yet parsed. None if together they are over a limit. */
export function openCardFiles(files: Files, folder: string, findings: Findings): SourceFile[] {
  reportLinks(files, folder, findings);
  reportInnerCases(files, folder, findings);
  noteSheets(files, folder, findings);
  const opened: SourceFile[] = [];
  let [cards, length] = [0, 0];
  const paths = withoutConflictedCopies(files, folder, below(folder, files.paths), findings);
  for (const path of paths.filter(isCardFile).sort(bySourceOrder)) {
    const file = files.open(join(folder, path));
    const { text } = file.source;
    const titles = [...text.matchAll(/^ {0,3}##(?:[ \t]|$)/gm)];
    const tooMany = titles[LIMITS.cards.most - cards];
    cards += titles.length;
    length += text.length;
    if (tooMany || length > LIMITS.caseBytes.most) {
      reportLimit(findings, tooMany ? 'cards' : 'caseBytes', file.source.lineAt(tooMany?.index ?? 0));
      findings.blind = true;
      return [];
    }
    opened.push(file);
  }
  warnOfCopies(opened, findings);
  return opened;
}

function reportInnerCases(files: Files, folder: string, findings: Findings): void {
  for (const path of below(folder, files.paths)) {
    const [, inner, name = ''] = /^(.+)\/([^/]+)$/.exec(path) ?? [];
    if (!inner || isHidden(path) || !isSettingsFile(name, 'case')) continue;
    const message = `The folder ${quote(inner)} lies inside another case, so its cards are read as part of that one.`;
    findings.report('case-in-case', files.startOf(join(folder, path)), message, {
      hint: 'Move the folder beside the other case. To have it passed over, start its name with "_".',
    });
  }
}

function noteSheets(files: Files, folder: string, findings: Findings): void {
  for (const path of below(folder, files.paths)) {
    if (!/\.(?:[ct]sv|xlsx|ods)$/i.test(path) || isHidden(path) || path.includes('~$')) continue;
    findings.report(
      'unread-sheet',
      files.startOf(join(folder, path)),
      `${quote(path)} is not read as cards.`,
      {
        hint: 'Take its changes with "casewright sheet import", or start its name with "_".',
      },
    );
  }
}

function reportLinks(files: Files, folder: string, findings: Findings): void {
  for (const link of below(folder, files.outside)) {
    const at = files.startOf(join(folder, link));
    const hint = 'Copy what it leads to into the case. To have it passed over, start its name with "_".';
    if (isCardFile(link)) {
      findings.report(
        'outside-path',
        at,
        'This card file is a link that leads outside the case and its pack.',
        { hint },
      );
      findings.blind = true;
    } else if (!isHidden(link) && !/\.\w+$/.test(link)) {
      findings.report(
        'skipped-link',
        at,
        'This link leads outside the case and its pack, so no cards are read from it.',
        { hint },
      );
    }
  }
}
