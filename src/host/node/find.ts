// Turns the paths on a command line into the cases and packs that they stand for.
import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { bySourceOrder, isHidden, isSettingsFile } from '../../compile/load/paths.js';
import { listsCase } from '../../compile/lower/pack.js';
import { UsageProblem } from '../../diagnostics/usage-problem.js';
import { reasonFor } from './failure.js';

export interface Project {
  /** The absolute path of a case, or of a pack. */
  folder: string;
  /** In a pack, the folder of the one case that was asked for, from the pack's. */
  only?: string;
}

/** How far above a case its pack may lie, as with `cases: [season-1/harbour]`. */
const PACK_HEIGHT = 3;

/** A path is a case, a pack, a file or folder in one, or a folder with cases and packs below it. */
export function findProjects(paths: string[]): Project[] {
  const found = (paths.length > 0 ? paths : ['.']).flatMap(projectsAt);
  const wholePacks = new Set(found.filter((one) => one.only === undefined).map((one) => one.folder));
  const wanted = found.filter((one) => one.only === undefined || !wholePacks.has(one.folder));
  return [...new Map(wanted.map((one) => [`${one.folder}\0${one.only}`, one])).values()];
}

function projectsAt(path: string): Project[] {
  const absolute = resolve(path);
  const isFolder = attempt(path, () => statSync(absolute).isDirectory());
  const projects = isFolder ? projectsBelow(absolute, new Set()) : [];
  if (projects.length > 0) return projects;
  const around =
    isFolder || /\.(?:md|ya?ml)$/i.test(path) ? enclosingProject(dirname(absolute), isFolder) : undefined;
  if (around) return [around];
  throw new UsageProblem(
    `There is no case or pack ${isFolder ? 'in' : 'at'} "${path}".`,
    'A case is a folder with a case.yaml, and a pack is one with a pack.yaml. "casewright init my-case" starts a case.',
  );
}

function projectsBelow(folder: string, visited: Set<string>): Project[] {
  const real = attempt(folder, () => realpathSync(folder));
  if (visited.has(real)) return [];
  visited.add(real);
  const entries = attempt(folder, () => readdirSync(folder, { withFileTypes: true }));
  const project = projectIn(folder, entries);
  if (project) return [project];
  return entries
    .filter(
      (entry) => !isHidden(entry.name) && entry.name !== 'node_modules' && isFolderBelow(entry, folder, real),
    )
    .map((entry) => entry.name)
    .sort(bySourceOrder)
    .flatMap((name) => projectsBelow(join(folder, name), visited));
}

/** A link is followed only to a case or pack, so that it cannot lead the search across the whole disk. */
function isFolderBelow(entry: Dirent, folder: string, real: string): boolean {
  if (!entry.isSymbolicLink()) return entry.isDirectory();
  const target = join(folder, entry.name);
  return projectIn(target, entriesOf(target)) !== undefined && !real.startsWith(realpathSync(target) + sep);
}

function projectIn(folder: string, entries: Dirent[]): Project | undefined {
  if (entries.some((entry) => isSettingsFile(entry.name, 'pack'))) return { folder };
  return entries.some((entry) => isSettingsFile(entry.name, 'case'))
    ? (packOf(folder) ?? { folder })
    : undefined;
}

function packOf(caseFolder: string): Project | undefined {
  let folder = caseFolder;
  for (let height = 0; height < PACK_HEIGHT && dirname(folder) !== folder; height++) {
    folder = dirname(folder);
    const file = entriesOf(folder).find((entry) => isSettingsFile(entry.name, 'pack'));
    if (!file) continue;
    const [path, only] = [join(folder, file.name), relative(folder, caseFolder).split(sep).join('/')];
    const isListed = attempt(path, () => statSync(path).isFile() && listsCase(readFileSync(path), only));
    if (isListed) return { folder, only };
  }
  return undefined;
}

/** The case or pack that a file or folder lies in. A folder that a pack does not list is no part of it. */
function enclosingProject(start: string, casesOnly: boolean): Project | undefined {
  for (let folder = start; basename(folder) !== ''; folder = dirname(folder)) {
    const entries = entriesOf(folder);
    const project = projectIn(folder, entries);
    if (project)
      return casesOnly && !entries.some((entry) => isSettingsFile(entry.name, 'case')) ? undefined : project;
  }
  return undefined;
}

/** None, if the folder cannot be read. */
export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

function attempt<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new UsageProblem(`Cannot read "${path}": ${reasonFor(error)}.`);
  }
}
