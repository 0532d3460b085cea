// Both throw a `RenameRefusal` that says why, if the name cannot be changed.
import type { Position, Range, WorkspaceEdit } from 'vscode-languageserver-types';
import { RenameRefusal, refuseUnlessRenamable } from '../../edit/rename/refusal.js';
import { rename } from '../../edit/rename/rename.js';
import { encodingOf } from '../../parse/decode.js';
import type { Client } from './client.js';
import type { Located } from './located.js';
import { pointedAt } from './navigation.js';
import { workspaceEdit } from './workspace-edit.js';

export function prepareRename(at: Located, position: Position): { range: Range; placeholder: string } | null {
  const pointed = pointedAt(at, position);
  if (!pointed) return null;
  refuseUnlessRenamable(pointed.thing, at.snapshot.compiled);
  return { range: at.snapshot.rangeOf(pointed.span), placeholder: pointed.thing.definition.id };
}

export function renameAt(
  at: Located,
  position: Position,
  newName: string,
  client: Client,
): WorkspaceEdit | null {
  const { sources, compiled } = at.snapshot;
  const thing = pointedAt(at, position)?.thing;
  if (!thing) return null;
  const { edits, contents } = rename(sources, compiled, [thing], newName);
  for (const file of contents.keys()) refuseLegacy(file, sources.read(file));
  return workspaceEdit(edits, at.snapshot, client);
}

/** To make the edit, an editor would open the file as UTF-8, and so destroy its accents on saving. */
function refuseLegacy(file: string, content: string | Uint8Array): void {
  if (typeof content === 'string' || encodingOf(content) !== 'windows-1252') return;
  throw new RenameRefusal(
    `${file} is not saved as UTF-8.`,
    'Save it as UTF-8 first, or use "casewright rename".',
  );
}
