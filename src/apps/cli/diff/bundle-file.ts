// Reads a built bundle back. Its `index.js` is read as text, and never run.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isSettingsFile } from '../../../compile/load/paths.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { entriesOf } from '../../../host/node/find.js';
import { isFolder } from '../../../host/node/is-folder.js';
import type { Bundle } from '../../../model/bundle.js';
import { cardsToReprint } from '../../../output/diff/reprint.js';
import { unveil } from '../../../output/veil.js';
import { openBundle } from '../../../runtime/bundles.js';
import { startGame } from '../../../runtime/game.js';
import { readText } from '../play/files.js';

const OBSCURED = /^export const bundle = .*?atob\("([^"]*)"\)/m;

/** Undefined if `path` is neither a bundle's folder nor its data. `name` is what the user calls it. */
export function readBundleAt(path: string, name: string): Bundle | undefined {
  const data = isFolder(path) ? dataInFolder(path) : dataInFile(path);
  if (data === undefined) return undefined;
  const refusal = (why: string) => new UsageProblem(`Cannot compare "${name}". ${why}`);
  const opened = openBundle(data);
  if (!opened.ok) throw refusal(opened.message);
  if (!isWhole(opened.bundle)) throw refusal('The bundle is damaged: build it again from its sources.');
  return opened.bundle;
}

function dataInFolder(folder: string): unknown {
  const isSource = (name: string) => isSettingsFile(name, 'case') || isSettingsFile(name, 'pack');
  if (entriesOf(folder).some(({ name }) => isSource(name))) return undefined;
  const file = ['bundle.json', 'index.js'].map((name) => join(folder, name)).find((one) => existsSync(one));
  return file && dataInFile(file);
}

function dataInFile(file: string): unknown {
  if (/\.json$/i.test(file)) return readText(file);
  const veiled = /\.js$/i.test(file) ? OBSCURED.exec(readText(file))?.[1] : undefined;
  try {
    return veiled && unveil(veiled);
  } catch {
    return null;
  }
}

/** `openBundle` looks only at the outline. Setting up a game and laying out its cards reads the rest. */
function isWhole({ cases }: Bundle): boolean {
  try {
    return cases.every((kase) => startGame(kase) && cardsToReprint(undefined, kase));
  } catch {
    return false;
  }
}
