import type { WorkspaceEdit } from 'vscode-languageserver-types';
import type { Edit } from '../../edit/file-text.js';
import type { Snapshot } from '../snapshot.js';
import type { Client } from './client.js';

/** With versions where the editor takes them, so that it refuses edits to a file that has changed since. */
export function workspaceEdit(edits: Edit[], snapshot: Snapshot, client: Client): WorkspaceEdit {
  const byFile = new Map(edits.map(({ span }) => [span.file, span]));
  const changes = [...byFile].map(([file, span]) => ({
    textDocument: { uri: snapshot.locationOf(span).uri, version: snapshot.versions.get(file) ?? null },
    edits: edits.filter((edit) => edit.span.file === file).map((edit) => snapshot.textEditOf(edit)),
  }));
  if (client.checksVersions) return { documentChanges: changes };
  return { changes: Object.fromEntries(changes.map((one) => [one.textDocument.uri, one.edits])) };
}
