import { statSync } from 'node:fs';

/** False too for a text that cannot be a path at all, such as a long title. */
export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
