// Connects the protocol's messages to the workspace and the features.
import {
  type ClientCapabilities,
  CodeActionKind,
  type Connection,
  DidChangeWatchedFilesNotification,
  FileChangeType,
  MessageType,
  type ServerCapabilities,
  ShowMessageNotification,
  type TextDocumentIdentifier,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
import manifest from '../../package.json' with { type: 'json' };
import { UsageProblem } from '../project/problem.js';
import { complete } from './completion/complete.js';
import { Documents } from './documents.js';
import { hover } from './features/hover.js';
import { definitions, references } from './features/navigation.js';
import { flatOutline, numberHints, outline, searchNames } from './features/outline.js';
import { quickFixes } from './features/quick-fixes.js';
import { prepareRename, renameAt } from './features/rename.js';
import { pathOf } from './files.js';
import { ProofQueue } from './proofs/queue.js';
import { Publisher } from './publisher.js';
import { type Located, Workspace } from './workspace.js';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: ['[', '(', ' '] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  documentSymbolProvider: { label: 'Casewright' },
  workspaceSymbolProvider: true,
  inlayHintProvider: true,
  renameProvider: { prepareProvider: true },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

const CHANGES = {
  [FileChangeType.Created]: 'created',
  [FileChangeType.Changed]: 'changed',
  [FileChangeType.Deleted]: 'deleted',
} as const;

/** `script` is the file that the worker runs. */
export function startServer(connection: Connection, script: URL): void {
  let client: ClientCapabilities = {};
  const documents = new Documents();
  const publisher = new Publisher(connection, documents);
  const onFailure = failureReporter(connection);
  const workspace: Workspace = new Workspace({
    documents,
    proofs: new ProofQueue(script, onFailure),
    publish: () => publisher.publish(workspace.projects),
    onFailure,
    // A new card moves the numbers in other files too.
    onCompiled: () =>
      client.workspace?.inlayHint?.refreshSupport && connection.languages.inlayHint.refresh().catch(() => {}),
  });

  connection.onInitialize(({ capabilities, workspaceFolders, rootUri }) => {
    client = capabilities;
    workspace.editorWatches = client.workspace?.didChangeWatchedFiles?.dynamicRegistration ?? false;
    workspace.changeRoots(workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []), []);
    return { capabilities: CAPABILITIES, serverInfo: { name: 'casewright', version: manifest.version } };
  });
  connection.onInitialized(() => followChanges(connection, workspace, client));
  documents.listen(connection, (event, path) => workspace.onDocument(event, path));
  answerRequests(connection, workspace, () => client);
  connection.listen();
}

function followChanges(connection: Connection, workspace: Workspace, client: ClientCapabilities): void {
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const { uri, type } of changes) {
      const path = pathOf(uri);
      if (path !== undefined) workspace.onDisk(path, CHANGES[type]);
    }
  });
  if (workspace.editorWatches) {
    // Any file can be a picture, and a folder that is moved is reported without the files in it.
    const watchers = [{ globPattern: '**/*' }];
    connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(() => {});
  }
  if (!client.workspace?.workspaceFolders) return;
  connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) =>
    workspace.changeRoots(
      added.map(({ uri }) => uri),
      removed.map(({ uri }) => uri),
    ),
  );
}

function answerRequests(
  connection: Connection,
  workspace: Workspace,
  client: () => ClientCapabilities,
): void {
  /** Stays silent about a file that belongs to no case. */
  const inCase =
    <P extends { textDocument: TextDocumentIdentifier }, R>(answer: (at: Located, params: P) => R) =>
    (params: P) => {
      const at = workspace.locate(params.textDocument.uri);
      return at ? answer(at, params) : null;
    };
  const hasTrees = () => client().textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport;
  connection.onCompletion(
    inCase((at, { position, context }) => complete(at, position, context?.triggerCharacter)),
  );
  connection.onHover(inCase((at, { position }) => hover(at, position)));
  connection.onDefinition(inCase((at, { position }) => definitions(at, position)));
  connection.onReferences(
    inCase((at, { position, context }) => references(at, position, context.includeDeclaration)),
  );
  connection.onDocumentSymbol(inCase((at) => (hasTrees() ? outline(at) : flatOutline(at))));
  connection.onWorkspaceSymbol(({ query }) => searchNames(workspace.projects, query));
  connection.languages.inlayHint.on(inCase((at, { range }) => numberHints(at, range)));
  connection.onPrepareRename(inCase((at, { position }) => prepareRename(at, position)));
  connection.onRenameRequest(
    inCase((at, { position, newName }) => renameAt(at, position, newName, client())),
  );
  connection.onCodeAction(inCase((at, { range }) => quickFixes(at, range, client())));
}

/** A failure means that problems go unreported, so the user is told: once, and not at every key. */
function failureReporter(connection: Connection): (error: unknown) => void {
  const told = new Set<string>();
  return (error) => {
    const message =
      error instanceof UsageProblem
        ? `Casewright: ${error.message}`
        : `Casewright failed, so some problems may not be shown. This is no fault of your case. ${error}`;
    if (told.has(message)) return;
    told.add(message);
    void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
  };
}
