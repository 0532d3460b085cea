import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { builtFile } from './built.js';

/** Every file that the studio's page and its workers may fetch: where it lies, by its address. */
export function studioFiles(): Map<string, string> {
  const built = (path: string) => fileURLToPath(builtFile(path));
  const below = (folder: string, prefix: string) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [prefix + path.replaceAll('\\', '/'), join(folder, path)] as const);
  const site = ['site.js', 'site.css'].map((name) => [name, built(name)] as const);
  return new Map([...below(built('../studio'), ''), ...below(built('../print'), 'print/'), ...site].sort());
}
