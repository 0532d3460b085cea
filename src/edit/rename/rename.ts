// Renames for the command line and the editor alike. The edits are made on a copy and compiled, and
// are handed out only if the result is the same game but for that name.
import { compile } from '../../compile/compile.js';
import type { Compiled, Sources } from '../../compile/compiled.js';
import { join } from '../../compile/load/paths.js';
import { quote } from '../../parse/findings.js';
import { type Edit, FileText } from '../file-text.js';
import { editsFor } from './edits.js';
import { newIdFor, RenameRefusal, refuseClash, refuseUnlessRenamable } from './refusal.js';
import type { Thing } from './things.js';
import { isSameButForName } from './verify.js';

export interface Renaming {
  newId: string;
  edits: Edit[];
  /** What each changed file holds afterwards, by its path in the sources. */
  contents: Map<string, string | Uint8Array>;
}

/** `things` have the same id, each in its own case of the whole pack. Throws a `RenameRefusal`. */
export function rename(
  sources: Sources,
  compiled: Compiled,
  things: [Thing, ...Thing[]],
  newName: string,
): Renaming {
  const newId = newIdFor(newName);
  for (const thing of things) {
    refuseUnlessRenamable(thing, compiled);
    refuseClash(thing, newId);
  }
  const edits = things.flatMap((thing) => editsFor(thing, newId, compiled.texts));
  const contents = applyEdits(sources, edits);
  const after = compile({ ...sources, read: (path) => contents.get(path) ?? sources.read(path) });
  const cases = new Set(things.flatMap((thing) => thing.cases.map((kase) => kase.id)));
  const from = things[0].definition.id;
  if (isSameButForName(compiled, after, { from, to: newId, cases })) return { newId, edits, contents };
  throw refusalAfter(compiled, after, newId);
}

function applyEdits(sources: Sources, edits: Edit[]): Renaming['contents'] {
  const contents: Renaming['contents'] = new Map();
  for (const path of sources.paths) {
    const file = join(sources.root, path);
    const own = edits.filter((edit) => edit.span.file === file);
    if (own.length === 0) continue;
    contents.set(path, new FileText(sources.read(path)).edited(own));
  }
  return contents;
}

function refusalAfter(before: Compiled, after: Compiled, newId: string): RenameRefusal {
  const known = new Set(before.diagnostics.map((one) => one.message));
  const error = after.diagnostics.find((one) => one.severity === 'error' && !known.has(one.message));
  const effect = error
    ? `cause an error in ${error.file}: ${error.message}`
    : 'change more than a name in the game.';
  return new RenameRefusal(
    `Renaming it to ${quote(newId)} would ${effect}`,
    'Choose another name, or make the change by hand.',
  );
}
