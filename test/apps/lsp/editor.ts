// Stands in for an editor: starts the built server, and talks to it over standard input and output.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { CLI } from '../../support/cli.js';

/** What VS Code says of itself, as far as the server cares. */
const CAPABILITIES = {
  workspace: {
    didChangeWatchedFiles: { dynamicRegistration: true },
    workspaceFolders: true,
    applyEdit: true,
    workspaceEdit: { documentChanges: true },
  },
  textDocument: {
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
    hover: { contentFormat: ['markdown', 'plaintext'] },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix'] } } },
  },
};

/** Marks the cursor in a test's text. */
export const CURSOR = '‸';

export function eventually(check) {
  return vi.waitFor(check, { timeout: 30_000, interval: 20 });
}

export async function startEditor(
  folder,
  { capabilities = CAPABILITIES, roots = [''], command = [CLI, 'lsp'] } = {},
) {
  const editor = new Editor(folder, command);
  await editor.connection.sendRequest('initialize', {
    processId: process.pid,
    capabilities,
    rootUri: roots ? null : editor.uri(''),
    workspaceFolders: roots?.map((root) => ({ uri: editor.uri(root), name: root })),
  });
  await editor.connection.sendNotification('initialized', {});
  return editor;
}

/** For an editor that one test uses. */
export async function editorIn(folder, options = {}) {
  const editor = await startEditor(folder, options);
  onTestFinished(() => editor.stop());
  return editor;
}

export class Editor {
  documents = new Map();
  /** Every `publishDiagnostics`, in order. */
  published = [];
  /** What the server has shown to the user, or written to standard error. */
  messages = [];
  uri = (file) => pathToFileURL(join(this.folder, file)).href;

  constructor(folder, command) {
    this.folder = folder;
    this.server = spawn(process.execPath, [...command, '--stdio', `--clientProcessId=${process.pid}`]);
    this.exited = new Promise((resolve) => this.server.on('exit', resolve));
    this.server.stderr.on('data', (data) => this.messages.push(String(data)));
    this.connection = createProtocolConnection(this.server.stdout, this.server.stdin);
    this.connection.onNotification('textDocument/publishDiagnostics', (params) =>
      this.published.push(params),
    );
    this.connection.onNotification('window/showMessage', ({ message }) => this.messages.push(message));
    this.connection.onRequest('client/registerCapability', () => null);
    this.connection.onRequest('workspace/applyEdit', async ({ edit }) => {
      await this.apply(edit);
      return { applied: true };
    });
    this.connection.listen();
  }

  async stop() {
    await this.connection.sendRequest('shutdown');
    await this.connection.sendNotification('exit');
    expect(await this.exited).toBe(0);
    this.connection.dispose();
    expect(this.messages).toEqual([]);
  }

  fileOf(uri) {
    return relative(this.folder, fileURLToPath(uri)).replaceAll('\\', '/');
  }

  document(file) {
    if (this.documents.has(file)) return this.documents.get(file);
    const saved = new TextDecoder().decode(readFileSync(join(this.folder, file)));
    return TextDocument.create(this.uri(file), '', 0, saved);
  }

  text(file) {
    return this.document(file).getText();
  }

  /** Opens the file if need be, and gives it this text without saving. Returns where the cursor mark was. */
  async type(file, marked = this.text(file)) {
    const text = marked.replace(CURSOR, '');
    const [uri, open] = [this.uri(file), this.documents.get(file)];
    const version = (open?.version ?? 0) + 1;
    this.documents.set(file, TextDocument.create(uri, '', version, text));
    if (open) {
      const range = { start: open.positionAt(0), end: open.positionAt(Infinity) };
      await this.notify('textDocument/didChange', {
        textDocument: { uri, version },
        contentChanges: [{ range, text }],
      });
    } else
      await this.notify('textDocument/didOpen', { textDocument: { uri, languageId: '', version, text } });
    return this.document(file).positionAt(marked.indexOf(CURSOR));
  }

  close(file) {
    this.documents.delete(file);
    return this.notify('textDocument/didClose', { textDocument: { uri: this.uri(file) } });
  }

  notify(method, params) {
    return this.connection.sendNotification(method, params);
  }

  tellOfDisk(changes) {
    const types = { created: 1, changed: 2, deleted: 3 };
    return this.notify('workspace/didChangeWatchedFiles', {
      changes: Object.entries(changes).map(([file, change]) => ({
        uri: this.uri(file),
        type: types[change],
      })),
    });
  }

  request(method, file, params = {}) {
    return this.connection.sendRequest(`textDocument/${method}`, {
      textDocument: { uri: this.uri(file) },
      ...params,
    });
  }

  /** Asks with the cursor at its mark in `snippet`, which is a piece of the file's text. */
  async ask(method, file, snippet, params = {}) {
    await this.type(file);
    const start = this.text(file).indexOf(snippet.replace(CURSOR, ''));
    expect(start, snippet).toBeGreaterThanOrEqual(0);
    const position = this.document(file).positionAt(start + snippet.indexOf(CURSOR));
    return this.request(method, file, { position, range: { start: position, end: position }, ...params });
  }

  diagnostics(file) {
    return this.published.findLast(({ uri }) => this.fileOf(uri) === file)?.diagnostics ?? [];
  }

  /** Each problem as its code and the text that it underlines. */
  problems(file) {
    return this.diagnostics(file).map(({ code, range }) => `${code}: ${this.document(file).getText(range)}`);
  }

  /** Each location as its file, line and text. */
  places(locations) {
    return locations.map(({ uri, range }) => {
      const file = this.fileOf(uri);
      return `${file}:${range.start.line + 1} ${this.document(file).getText(range)}`;
    });
  }

  async apply({ changes = {}, documentChanges = [] }) {
    const byUri = [
      ...Object.entries(changes),
      ...documentChanges.map((one) => [one.textDocument.uri, one.edits]),
    ];
    for (const [uri, edits] of byUri) {
      const file = this.fileOf(uri);
      await this.type(file, TextDocument.applyEdits(this.document(file), edits));
    }
  }
}
