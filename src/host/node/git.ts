// A folder as it was at a git revision.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix, relative, sep } from 'node:path';
import { isSettingsFile } from '../../compile/load/paths.js';
import { UsageProblem } from '../../diagnostics/usage-problem.js';
import { isFolder } from './is-folder.js';

function git(args: string[], options: { cwd?: string; input?: string; index?: string } = {}) {
  const { cwd, input, index } = options;
  const env = index ? { ...process.env, GIT_INDEX_FILE: index } : process.env;
  return spawnSync('git', args, { cwd, input, env, encoding: 'utf8', maxBuffer: 2 ** 28 });
}

/** A path at a revision. */
export interface Revision {
  /** The top folder of the repository. */
  top: string;
  tree: string;
  /** From `top`, with forward slashes. */
  path: string;
}

/** Undefined unless `path` lies in a repository that has this revision. It need not exist any more. */
export function findRevision(name: string, path: string): Revision | undefined {
  if (name === '' || name.startsWith('-')) return undefined;
  const cwd = nearestFolder(path);
  const asked = ['--show-toplevel', '--show-prefix', '--verify', '--quiet', `${name}^{tree}`];
  const { status, stdout } = git(['rev-parse', ...asked], { cwd });
  if (status !== 0) return undefined;
  const [top = '', prefix = '', tree = ''] = stdout.split('\n');
  return { top, tree, path: posix.join(prefix, ...relative(cwd, path).split(sep)).replace(/\/$/, '') };
}

function nearestFolder(path: string): string {
  return isFolder(path) || dirname(path) === path ? path : nearestFolder(dirname(path));
}

/**
 * Checks out the path, with the pack around it, into a folder that lasts while `use` runs. That is given
 * the copies of the path, which is missing if the revision has nothing there, and of the top folder.
 * The repository's own index and files are left alone.
 */
export function withCheckout<T>(
  { top, tree, path }: Revision,
  use: (copy: string, copyOfTop: string) => T,
): T {
  const scratch = mkdtempSync(join(tmpdir(), 'casewright-'));
  const run = (args: string[], input?: string) => {
    const result = git(args, { cwd: top, index: join(scratch, 'index'), input });
    if (result.status === 0) return result.stdout;
    throw new UsageProblem(`Git cannot read that revision: ${result.stderr.trim()}`);
  };
  try {
    run(['read-tree', tree]);
    const files = run(['ls-files', '-z']).split('\0').slice(0, -1);
    const isSettings = (name: string) => isSettingsFile(name, 'pack') || isSettingsFile(name, 'case');
    const projects = files.filter((file) => isSettings(posix.basename(file))).map(posix.dirname);
    const folders = [path, ...projects.filter((project) => isWithin(project, path))];
    const wanted = files.filter((file) => folders.some((folder) => isWithin(folder, file)));
    const copy = join(scratch, 'files');
    run(['checkout-index', '-z', '--stdin', `--prefix=${copy}/`], wanted.join('\0'));
    return use(join(copy, path), copy);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function isWithin(folder: string, path: string): boolean {
  return folder === '.' || `${path}/`.startsWith(`${folder}/`);
}
