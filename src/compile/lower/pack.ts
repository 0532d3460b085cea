import { type Findings, quote } from '../../parse/findings.js';
import { LIMITS, reportLimit } from '../../parse/limits.js';
import { composed, unwrap } from '../../parse/names.js';
import { didYouMean, nearest } from '../../parse/nearest.js';
import { whereIs } from '../../parse/source.js';
import type { Mapping, Scalar } from '../../parse/yaml/value.js';
import { Edition } from '../edition/edition.js';
import { type Files, SourceFile } from '../load/files.js';
import { openSettings, settingsPaths } from '../load/folder.js';
import { folderOf, isHidden, isSettingsFile, resolvePath } from '../load/paths.js';
import type { Pictures } from '../load/pictures.js';
import { isUnsure, itemsIn, mappingIn, placeOfKey, scalarsIn } from '../schema/fields.js';
import { type About, readAbout } from './about.js';
import { type Board, readBoard } from './board.js';
import { type Icons, readIcons } from './look/icons.js';
import { readWrittenLook, type WrittenLook } from './look/keys.js';
import { type Carried, readCarry } from './rules/carry.js';
import { readWords } from './words.js';

export interface Pack {
  settings: Mapping;
  about: About;
  board: Board;
  edition: Edition;
  /** The file that each of its pictures came from. */
  picturePaths: ReadonlyMap<string, string>;
  carry: Carried[];
  look: WrittenLook | undefined;
  icons: Icons;
  words: Record<string, string>;
  /** In playing order; undefined where a listed case cannot be found. */
  folders: (string | undefined)[];
}

/** Undefined if the sources are of a single case; null if the pack is of a newer format. */
export function readPack(files: Files, pictures: Pictures, findings: Findings): Pack | undefined | null {
  const paths = settingsPaths(files, '', 'pack');
  if (paths.length === 0) return undefined;
  const file = openSettings(files, paths, findings);
  const settings = file.settings('pack');
  findings.include(file.findings);
  if (!settings) return null;
  const edition = new Edition('', files, findings);
  const look = mappingIn(settings, 'look');
  return {
    settings,
    about: readAbout(settings, findings),
    board: readBoard(settings, findings),
    edition,
    carry: readCarry(settings, edition, findings),
    picturePaths: pictures.paths,
    look: look && readWrittenLook(look, { path: file.path, files, pictures, findings }),
    icons: readIcons(settings, file.path, pictures, findings),
    words: readWords(settings, findings),
    folders: readFolders(settings, files, findings),
  };
}

/** Whether a `pack.yaml` lists a folder. If an error hides the list, a mention of the folder is enough. */
export function listsCase(content: string | Uint8Array, folder: string): boolean {
  const file = new SourceFile('', '', content);
  const settings = file.settings('pack');
  if (!settings || isUnsure(settings, 'cases')) return file.source.text.includes(folder);
  const wanted = composed(folder).toLowerCase();
  return scalarsIn(settings, 'cases').some((item) => folderFor(item)?.toLowerCase() === wanted);
}

function folderFor(item: Scalar): string | undefined {
  return resolvePath('', unwrap(item.text).name);
}

function readFolders(settings: Mapping, files: Files, findings: Findings): Pack['folders'] {
  const items = itemsIn(settings, 'cases');
  const tooMany = items[LIMITS.cases.most];
  if (tooMany) {
    reportLimit(findings, 'cases', tooMany);
    return [];
  }
  if (items.length === 0 && settings.entries.get('cases')?.value.type === 'list') {
    findings.report('empty-value', placeOfKey(settings, 'cases'), 'A pack needs at least one case.', {
      hint: 'List the folders of its cases.',
    });
  }
  const cases = files.paths.filter((path) => isSettingsFile(path.slice(path.lastIndexOf('/') + 1), 'case'));
  const existing = cases.map(folderOf);
  const listed = new Map<string, Scalar>();
  const folders = items.map((item) =>
    item.type === 'scalar' ? findFolder(item, existing, listed, files, findings) : undefined,
  );
  if (folders.includes(undefined) || items.length === 0) return folders;
  for (const path of cases.filter((one) => !listed.has(folderOf(one)) && !isHidden(one))) {
    const message = `The folder ${quote(folderOf(path) || '.')} holds a case that this pack does not list, so it is not checked.`;
    findings.report('unlisted-case', settings.entries.get('cases')?.key ?? settings, message, {
      hint: 'Add it to "cases". If it is a draft, start the name of its folder with "_".',
    });
  }
  return folders;
}

function findFolder(
  item: Scalar,
  existing: string[],
  listed: Map<string, Scalar>,
  files: Files,
  findings: Findings,
): string | undefined {
  const folder = folderFor(item);
  const first = folder === undefined ? undefined : listed.get(folder);
  if (folder === undefined || files.leadsOutside(folder)) {
    findings.report('outside-path', item, `${quote(item.text)} leads outside the pack.`, {
      hint: "Move the case into the pack's folder, and give its path from there.",
    });
  } else if (first) {
    findings.report(
      'duplicate-name',
      item,
      `The case ${quote(folder)} is listed twice: also at ${whereIs(first)}.`,
      {
        hint: 'Remove one of them.',
        related: { at: first, message: 'It is first listed here.' },
      },
    );
  } else if (!existing.includes(folder)) {
    const advice = didYouMean(
      nearest(folder, existing),
      'List the folder that holds the case.yaml, by its path from here.',
    );
    findings.report('missing-case', item, `There is no case.yaml in the folder ${quote(item.text)}.`, advice);
  } else {
    listed.set(folder, item);
    return folder;
  }
  return undefined;
}
