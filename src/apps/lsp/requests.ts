// The requests that the server answers, and the feature behind each.
import {
  CodeActionKind,
  type Connection,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
import type { Client } from './client.js';
import { complete } from './completion/complete.js';
import { hover } from './features/hover.js';
import { definitions, references } from './features/navigation.js';
import { flatOutline, numberHints, outline, searchNames } from './features/outline.js';
import { quickFixes } from './features/quick-fixes.js';
import { prepareRename, renameAt } from './features/rename.js';
import type { Located, Workspace } from './workspace.js';

const APPLY_FIX = 'casewright.applyFix';

export function capabilitiesFor(client: Client): ServerCapabilities {
  return {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
    completionProvider: { triggerCharacters: ['[', '(', ' '] },
    hoverProvider: true,
    definitionProvider: true,
    referencesProvider: true,
    documentSymbolProvider: { label: 'Casewright' },
    workspaceSymbolProvider: true,
    inlayHintProvider: true,
    renameProvider: { prepareProvider: true },
    codeActionProvider: client.needsCommands || { codeActionKinds: [CodeActionKind.QuickFix] },
    executeCommandProvider: client.needsCommands ? { commands: [APPLY_FIX] } : undefined,
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  };
}

export function answerRequests(connection: Connection, workspace: Workspace, client: Client): void {
  /** Stays silent about a file that belongs to no case. */
  const inCase =
    <P extends { textDocument: TextDocumentIdentifier }, R>(answer: (at: Located, params: P) => R) =>
    (params: P) => {
      const at = workspace.locate(params.textDocument.uri);
      return at ? answer(at, params) : null;
    };
  connection.onCompletion(
    inCase((at, { position, context }) => complete(at, position, context?.triggerCharacter)),
  );
  connection.onHover(inCase((at, { position }) => hover(at, position, client)));
  connection.onDefinition(inCase((at, { position }) => definitions(at, position)));
  connection.onReferences(
    inCase((at, { position, context }) => references(at, position, context.includeDeclaration)),
  );
  connection.onDocumentSymbol(inCase((at) => (client.showsTrees ? outline(at) : flatOutline(at))));
  connection.onWorkspaceSymbol(({ query }) => searchNames(workspace.projects, query));
  connection.languages.inlayHint.on(inCase((at, { range }) => numberHints(at, range)));
  connection.onPrepareRename(inCase((at, { position }) => prepareRename(at, position)));
  connection.onRenameRequest(({ textDocument, position, newName }) => {
    // News of a change on disk may still be on its way, and an edit at an old position would spoil the file.
    workspace.locate(textDocument.uri)?.project.touch();
    const at = workspace.locate(textDocument.uri);
    return at ? renameAt(at, position, newName, client) : null;
  });
  connection.onCodeAction(
    inCase((at, { range }) => {
      const fixes = quickFixes(at, range, client);
      if (!client.needsCommands) return fixes;
      return fixes.map(({ title, edit }) => ({ title, command: APPLY_FIX, arguments: [edit] }));
    }),
  );
  connection.onExecuteCommand(async ({ command, arguments: [edit] = [] }) => {
    if (command === APPLY_FIX && edit) await connection.workspace.applyEdit({ edit });
  });
}
