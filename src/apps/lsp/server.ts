// Connects the protocol's messages to the workspace.
import {
  type Connection,
  DidChangeWatchedFilesNotification,
  FileChangeType,
  MessageType,
  ShowMessageNotification,
} from 'vscode-languageserver';
import manifest from '../../../package.json' with { type: 'json' };
import { UsageProblem } from '../../diagnostics/usage-problem.js';
import { type Client, clientWith } from '../../workspace/editor/client.js';
import type { ProjectEvent } from '../../workspace/project.js';
import type { Workspace } from '../../workspace/workspace.js';
import { Documents } from './documents.js';
import { pathOf } from './files.js';
import { Projects } from './projects.js';
import { Publisher } from './publisher.js';
import { answerRequests, capabilitiesFor } from './requests.js';

const CHANGES = {
  [FileChangeType.Created]: 'created',
  [FileChangeType.Changed]: 'changed',
  [FileChangeType.Deleted]: 'deleted',
} as const;

export function startServer(connection: Connection, workspace: Workspace): void {
  connection.onInitialize(({ capabilities, workspaceFolders, rootUri }) => {
    const client = clientWith(capabilities);
    const projects = openProjects(connection, client, workspace);
    projects.changeRoots(workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []), []);
    connection.onInitialized(() => followChanges(connection, projects, client));
    answerRequests(connection, projects, client);
    return {
      capabilities: capabilitiesFor(client),
      serverInfo: { name: 'casewright', version: manifest.version },
    };
  });
  connection.listen();
}

function openProjects(connection: Connection, client: Client, workspace: Workspace): Projects {
  const documents = new Documents();
  const publisher = new Publisher(connection, documents);
  const onFailure = failureReporter(connection);
  const onChange = (event?: ProjectEvent) => {
    if (event && 'error' in event) onFailure(event.error);
    publisher.publish(projects.all);
    // A new card moves the numbers in other files too, and a proof says which expectations are met.
    if (event && client.refreshesHints) connection.languages.inlayHint.refresh().catch(() => {});
  };
  const projects = new Projects({ workspace, documents, onChange, onFailure }, client.watchesFiles);
  documents.listen(connection, (event, path) => projects.onDocument(event, path));
  return projects;
}

function followChanges(connection: Connection, projects: Projects, client: Client): void {
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const { uri, type } of changes) {
      const path = pathOf(uri);
      if (path !== undefined) projects.onDisk(path, CHANGES[type]);
    }
  });
  if (client.watchesFiles) {
    // Any file can be a picture, and a folder that is moved is reported without the files in it.
    const watchers = [{ globPattern: '**/*' }];
    connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(() => {});
  }
  if (!client.hasFolders) return;
  connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) =>
    projects.changeRoots(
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
