import { UsageProblem } from '../../diagnostics/usage-problem.js';

const REASONS = new Map([
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied, or another program has it open'],
  ['EBUSY', 'another program has it open'],
  ['EROFS', 'the disk is read-only'],
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'the disk is full'],
  ['EFBIG', 'the file is larger than the system allows'],
  ['ENOENT', 'it does not exist'],
  ['EISDIR', 'it is a folder'],
  ['ENOTDIR', 'a file stands where a folder is needed'],
  ['EEXIST', 'a file stands where a folder is needed'],
  ['ELOOP', 'its links lead in a circle'],
  ['ENAMETOOLONG', 'its name is too long'],
]);

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error;
}

/** Why the system refused, in plain words. */
export function reasonFor(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code ? (REASONS.get(code) ?? `the system reports ${code}`) : message;
}

/** Runs `write`, and turns the system's refusal into a message that names `path`. */
export function writing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    if (!isSystemError(error)) throw error;
    const mayBeOpen = error.code === 'EBUSY' || error.code === 'EPERM';
    const hint = mayBeOpen ? 'Close it there, and run the command again.' : undefined;
    throw new UsageProblem(`Cannot write "${path}": ${reasonFor(error)}.`, hint);
  }
}
