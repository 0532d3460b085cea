import { readFileSync } from 'node:fs';

/** A file that the build put in dist/web. This code is bundled into a chunk in dist. */
export function builtFile(name: string): URL {
  return new URL(`./web/${name}`, import.meta.url);
}

export function builtText(name: string): string {
  return readFileSync(builtFile(name), 'utf8');
}
