// Connects the protocol's messages to the workspace.
import {
  type Connection,
  DidChangeWatchedFilesNotification,
  FileChangeType,
  MessageType,
  ShowMessageNotification,
} from 'vscode-languageserver';
import manifest from '../../../package.json' with { type: 'json' };
import { UsageProblem } from '../../host/node/problem.js';
import { type Client, clientWith } from './client.js';
import { Documents } from './documents.js';
import { pathOf } from './files.js';
import { ProofQueue } from './proofs/queue.js';
import { Publisher } from './publisher.js';
import { answerRequests, capabilitiesFor } from './requests.js';
import { Workspace } from './workspace.js';

const CHANGES = {
  [FileChangeType.Created]: 'created',
  [FileChangeType.Changed]: 'changed',
  [FileChangeType.Deleted]: 'deleted',
} as const;

/** `script` is the file that the worker runs. */
export function startServer(connection: Connection, script: URL): void {
  connection.onInitialize(({ capabilities, workspaceFolders, rootUri }) => {
    const client = clientWith(capabilities);
    const workspace = openWorkspace(connection, client, script);
    workspace.changeRoots(workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []), []);
    connection.onInitialized(() => followChanges(connection, workspace, client));
    answerRequests(connection, workspace, client);
    return {
      capabilities: capabilitiesFor(client),
      serverInfo: { name: 'casewright', version: manifest.version },
    };
  });
  connection.listen();
}

function openWorkspace(connection: Connection, client: Client, script: URL): Workspace {
  const documents = new Documents();
  const publisher = new Publisher(connection, documents);
  const onFailure = failureReporter(connection);
  const services = {
    documents,
    queue: new ProofQueue(script, onFailure),
    publish: () => publisher.publish(workspace.projects),
    onFailure,
    // A new card moves the numbers in other files too.
    onCompiled: () => client.refreshesHints && connection.languages.inlayHint.refresh().catch(() => {}),
  };
  const workspace: Workspace = new Workspace(services, client.watchesFiles);
  documents.listen(connection, (event, path) => workspace.onDocument(event, path));
  return workspace;
}

function followChanges(connection: Connection, workspace: Workspace, client: Client): void {
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const { uri, type } of changes) {
      const path = pathOf(uri);
      if (path !== undefined) workspace.onDisk(path, CHANGES[type]);
    }
  });
  if (client.watchesFiles) {
    // Any file can be a picture, and a folder that is moved is reported without the files in it.
    const watchers = [{ globPattern: '**/*' }];
    connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(() => {});
  }
  if (!client.hasFolders) return;
  connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) =>
    workspace.changeRoots(
      added.map(({ uri }) => uri),
      removed.map(({ uri }) => uri),
    ),
  );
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
