// Runs the built command, dist/cli.js, as a user would.
import { spawnSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.js');

type Files = Record<string, string | Uint8Array>;

interface RunOptions {
  /** Default: the root of the repository. */
  cwd?: string;
  input?: string;
  env?: Record<string, string>;
}

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
});

/** A new folder that holds these files, removed when the test file ends. */
export function tempFolder(files: Files = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'casewright-')));
  folders.push(folder);
  writeTree(folder, files);
  return folder;
}

export function writeTree(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** The text of every file below a folder, by path. */
export function readTree(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const files = paths.filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile());
  return Object.fromEntries(
    files.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'utf8')]),
  );
}

/** `json` parses standard output, and so throws unless that is exactly one document. */
export function casewright(args: string[], { cwd = ROOT, input = '', env = {} }: RunOptions = {}) {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    input,
    env: {
      ...process.env,
      NO_COLOR: '',
      FORCE_COLOR: '',
      GITHUB_WORKSPACE: '',
      GITHUB_STEP_SUMMARY: '',
      ...env,
    },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 100_000,
  });
  if (error) throw error;
  return {
    status,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}

/** The errors of the TypeScript compiler on one file, a line each. */
export function typeCheck(cwd: string, file: string): string[] {
  const compiler = join(ROOT, 'node_modules/typescript/bin/tsc');
  const args = [compiler, '--strict', '--noEmit', '--module', 'nodenext', '--pretty', 'false', file];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  return (stdout + stderr).split('\n').filter((line) => /^\S/.test(line));
}
