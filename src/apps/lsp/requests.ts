// The requests that the server answers, and the feature behind each.
import {
  CodeActionKind,
  type Connection,
  LSPErrorCodes,
  ResponseError,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
import { RenameRefusal } from '../../edit/rename/refusal.js';
import type { Client } from '../../workspace/editor/client.js';
import { complete } from '../../workspace/editor/completion/complete.js';
import { hover } from '../../workspace/editor/hover.js';
import type { Located } from '../../workspace/editor/located.js';
import { definitions, references } from '../../workspace/editor/navigation.js';
import { flatOutline, inlayHints, outline, searchNames } from '../../workspace/editor/outline.js';
import { quickFixes } from '../../workspace/editor/quick-fixes.js';
import { prepareRename, renameAt } from '../../workspace/editor/rename.js';
import type { Projects } from './projects.js';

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

export function answerRequests(connection: Connection, projects: Projects, client: Client): void {
  /** Stays silent about a file that belongs to no case. */
  const inCase =
    <P extends { textDocument: TextDocumentIdentifier }, R>(answer: (at: Located, params: P) => R) =>
    (params: P) => {
      const at = projects.locate(params.textDocument.uri);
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
  connection.onWorkspaceSymbol(({ query }) => searchNames(projects.all, query));
  connection.languages.inlayHint.on(inCase((at, { range }) => inlayHints(at, range)));
  connection.onPrepareRename(inCase((at, { position }) => explaining(() => prepareRename(at, position))));
  connection.onRenameRequest(({ textDocument, position, newName }) => {
    // News of a change on disk may still be on its way, and an edit at an old position would spoil the file.
    projects.locate(textDocument.uri)?.project.touch();
    const at = projects.locate(textDocument.uri);
    return at ? explaining(() => renameAt(at, position, newName, client)) : null;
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

function explaining<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof RenameRefusal)) throw error;
    throw new ResponseError(LSPErrorCodes.RequestFailed, `${error.message} ${error.hint}`);
  }
}
