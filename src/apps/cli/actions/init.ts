import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { isHidden, isSettingsFile } from '../../../compile/load/paths.js';
import { forOneLine } from '../../../diagnostics/render/escape.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { type System, starterFiles } from '../../../edit/starter/starter.js';
import { writeFiles } from '../../../host/node/edits.js';
import { writing } from '../../../host/node/failure.js';
import { entriesOf } from '../../../host/node/find.js';
import { shellWord } from '../terminal.js';

const NAMES: Record<System, string> = {
  deck: 'a deck case',
  clock: 'a clock case',
  escape: 'an escape room',
  campaign: 'a campaign',
};

export function init(folder: string, { system }: { system: System }): void {
  const files = starterFiles(system, basename(resolve(folder)));
  const taken = writing(folder, () => findTaken(folder, [...files.keys()]));
  if (taken !== undefined) {
    throw new UsageProblem(
      `"${join(folder, taken)}" exists already, so nothing was written.`,
      'Name a new folder.',
    );
  }
  refuseInsideCase(folder);
  writeFiles(new Map([...files].map(([path, text]) => [join(folder, path), text])));

  const word = shellWord(folder);
  const lines = [
    `Started ${NAMES[system]}:`,
    ...[...files.keys()].filter((path) => !path.startsWith('.')).map((path) => `  ${join(folder, path)}`),
    '',
    'Next:',
    `  casewright check ${word}`,
    `  casewright play ${word}`,
  ];
  process.stdout.write(`${lines.map(forOneLine).join('\n')}\n`);
}

export function refuseInsideCase(folder: string): void {
  const outer = caseAround(resolve(folder));
  if (outer !== undefined) {
    throw new UsageProblem(
      `"${folder}" is inside the case in "${relative('.', outer) || '.'}", which would take the new cards for its own.`,
      'Name a folder beside that case.',
    );
  }
}

/** A case or pack under another spelling counts too, and so does a link that leads nowhere. */
function findTaken(folder: string, paths: string[]): string | undefined {
  if (!existsSync(folder)) return undefined;
  return (
    readdirSync(folder).find((name) => isSettingsFile(name, 'case') || isSettingsFile(name, 'pack')) ??
    paths.find((path) => lstatSync(join(folder, path), { throwIfNoEntry: false }))
  );
}

/** The case that would read the files in this folder. None reads a folder of drafts. */
function caseAround(folder: string): string | undefined {
  const parent = dirname(folder);
  if (parent === folder || isHidden(basename(folder))) return undefined;
  return entriesOf(parent).some(({ name }) => isSettingsFile(name, 'case')) ? parent : caseAround(parent);
}
