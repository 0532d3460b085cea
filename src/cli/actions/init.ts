import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { forOneLine } from '../../diagnostics/escape.js';
import { type System, starterFiles } from '../../edit/starter/starter.js';
import { writing } from '../../project/failure.js';
import { writeFiles } from '../../project/output.js';
import { UsageProblem } from '../../project/problem.js';

const SETTINGS_FILE = /^(case|pack)\.ya?ml$/i;

export function init(folder: string, { system }: { system: System }): void {
  const files = starterFiles(system, basename(resolve(folder)));
  const taken = writing(folder, () => findTaken(folder, [...files.keys()]));
  if (taken !== undefined) {
    throw new UsageProblem(
      `"${join(folder, taken)}" exists already, so nothing was written.`,
      'Name a new folder.',
    );
  }
  writeFiles(new Map([...files].map(([path, text]) => [join(folder, path), text])));

  const word = /^[\p{L}\p{N}_./\\:-]+$/u.test(folder) ? folder : `"${folder}"`;
  const lines = [
    `Started a ${system} case:`,
    ...[...files.keys()].filter((path) => !path.startsWith('.')).map((path) => `  ${join(folder, path)}`),
    '',
    'Next:',
    `  casewright check ${word}`,
    `  casewright play ${word}`,
  ];
  process.stdout.write(`${lines.map(forOneLine).join('\n')}\n`);
}

/** A case or pack under another spelling counts too, and so does a link that leads nowhere. */
function findTaken(folder: string, paths: string[]): string | undefined {
  if (!existsSync(folder)) return undefined;
  return (
    readdirSync(folder).find((name) => SETTINGS_FILE.test(name)) ??
    paths.find((path) => lstatSync(join(folder, path), { throwIfNoEntry: false }))
  );
}
