// Changes several of the user's files as one step, even across a kill.
//
// A journal lists the files, and each new content is drafted beside its file. Renaming the journal from
// `.drafting` to `.ready` decides the edit: the next command undoes one that is drafting, and finishes
// one that is ready.
import * as fs from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { UsageProblem } from '../../diagnostics/usage-problem.js';
import { writing } from './failure.js';
import { hashOf, hashOfFile, staysInside } from './manifest.js';
import { isInUse, THIS_RUN, whenFree } from './owner.js';

/** Contents by path. Text is written as UTF-8. */
export type Files = ReadonlyMap<string, string | Uint8Array>;

const JOURNAL = /(?:^|[\\/])\.casewright-edit-(\d+-\d+)\.(drafting|ready)$/;

interface Change {
  path: string;
  /** Where `path` leads, through any links. */
  target: string;
  content: string | Uint8Array;
  original: Uint8Array | undefined;
}

/** The hash of each file before the edit, or null for a new one, by its path from the journal. */
type Journal = Record<string, string | null>;

/** Writes every file or, if one cannot be written, none. Links and permissions are kept. */
export function writeFiles(files: Files): void {
  const changes = [...files].map(([path, content]) => writing(path, () => changeOf(path, content)));
  const journal = changes.length > 1 ? beginJournal(changes) : undefined;
  const done: Change[] = [];
  try {
    for (const change of changes) writing(change.path, () => writeDraft(change));
    if (journal) writing(dirname(journal), () => fs.renameSync(`${journal}.drafting`, `${journal}.ready`));
    for (const change of changes) {
      writing(change.path, () => fs.renameSync(draftOf(change.target), change.target));
      done.push(change);
    }
  } catch (error) {
    for (const change of done) undo(change);
    for (const { target } of changes) fs.rmSync(draftOf(target), { force: true });
    throw error;
  } finally {
    if (journal) for (const stage of ['drafting', 'ready']) fs.rmSync(`${journal}.${stage}`, { force: true });
  }
}

function changeOf(path: string, content: string | Uint8Array): Change {
  if (!fs.existsSync(path)) {
    fs.mkdirSync(dirname(path), { recursive: true });
    return {
      path,
      target: join(fs.realpathSync(dirname(path)), basename(path)),
      content,
      original: undefined,
    };
  }
  fs.accessSync(path, fs.constants.W_OK);
  return { path, target: fs.realpathSync(path), content, original: fs.readFileSync(path) };
}

/** The dot keeps a draft from being read as cards. */
function draftOf(target: string, run = THIS_RUN): string {
  return join(dirname(target), `.${basename(target)}.${run}.tmp`);
}

function writeDraft({ target, content, original }: Change): void {
  fs.writeFileSync(draftOf(target), content);
  if (original) fs.chmodSync(draftOf(target), fs.statSync(target).mode);
}

function undo({ target, original }: Change): void {
  if (original) fs.writeFileSync(target, original);
  else fs.rmSync(target);
}

/** It lies in the deepest folder that holds all the files. Gives its path without the stage. */
function beginJournal(changes: Change[]): string {
  let folder = dirname(changes[0]?.target ?? '.');
  const holdsAll = () => changes.every(({ target }) => target.startsWith(folder + sep));
  while (!holdsAll() && dirname(folder) !== folder) folder = dirname(folder);
  const entries = changes.map(({ target, original }) => [
    relative(folder, target),
    original ? hashOf(original) : null,
  ]);
  const path = join(folder, `.casewright-edit-${THIS_RUN}`);
  writing(folder, () => fs.writeFileSync(`${path}.drafting`, JSON.stringify(Object.fromEntries(entries))));
  return path;
}

export function isJournal(path: string): boolean {
  return JOURNAL.test(path);
}

/** Waits for the edit of this journal or, if its run was killed, finishes or undoes it. */
export function settleEdit(path: string): void {
  const [, run = '', stage] = JOURNAL.exec(path) ?? [];
  const folder = fs.realpathSync(dirname(path));
  whenFree(folder, () => (isInUse(path, run) ? undefined : true));
  const setAside: string[] = [];
  writing(folder, () => {
    for (const [file, hash] of entriesOf(path, folder)) {
      const [target, draft] = [join(folder, file), draftOf(join(folder, file), run)];
      if (!fs.existsSync(draft)) continue;
      if (stage === 'drafting') fs.rmSync(draft);
      else if ((hashOfFile(target) ?? null) === hash) fs.renameSync(draft, target);
      else setAside.push(keepBeside(draft, target, run));
    }
    fs.rmSync(path, { force: true });
  });
  if (setAside.length === 0) return;
  throw new UsageProblem(
    'An interrupted command has now been finished, except in files that you had changed since. Those are as you left them.',
    `What it would have written is in ${setAside.join(', ')}. Carry that change over by hand.`,
  );
}

/** A journal that a kill cut short has no drafts yet. None may reach out of its folder. */
function entriesOf(path: string, folder: string): [string, string | null][] {
  try {
    const journal: Journal = JSON.parse(fs.readFileSync(path, 'utf8'));
    const isDirect = (parent: string) => fs.existsSync(parent) && fs.realpathSync(parent) === parent;
    return Object.entries(journal).filter(
      ([file]) => staysInside(file) && isDirect(dirname(join(folder, file))),
    );
  } catch {
    return [];
  }
}

function keepBeside(draft: string, target: string, run: string): string {
  const kept = join(dirname(target), `_unfinished-${run}-${basename(target)}`);
  fs.renameSync(draft, kept);
  return `"${relative('.', kept)}"`;
}
