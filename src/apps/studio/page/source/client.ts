// Connects CodeMirror's client for language servers to the page's engine.
import { LSPClient, type Transport, Workspace, type WorkspaceFile } from '@codemirror/lsp-client';
import { Text } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { inWords } from '../../../../host/browser/calls.js';
import type { Editing } from '../editing/editing.js';

const REQUEST_FAILED = -32803;
/** Long enough for a first compilation on a slow machine. */
const PATIENCE_MS = 30_000;

export function languageClient(editing: Editing, view: () => EditorView): LSPClient {
  /** The engine is sent each change as it is made, so there is never anything to synchronise. */
  class Files extends Workspace {
    files: WorkspaceFile[] = [];
    syncFiles = () => [];
    openFile(): void {}
    closeFile(): void {}

    override getFile(uri: string): WorkspaceFile | null {
      const text = editing.documents.text(uri);
      if (text === undefined) return null;
      const getView = () => (editing.cursor.value.file === uri ? view() : null);
      return { uri, languageId: '', version: 0, doc: Text.of(text.split('\n')), getView };
    }

    override async displayFile(uri: string): Promise<EditorView> {
      editing.reveal({ file: uri, line: 1 });
      return view();
    }
  }
  return new LSPClient({ workspace: (client) => new Files(client), timeout: PATIENCE_MS }).connect(
    transportTo(editing),
  );
}

function transportTo({ engine }: Editing): Transport {
  const handlers = new Set<(message: string) => void>();
  return {
    subscribe: (handler) => handlers.add(handler),
    unsubscribe: (handler) => handlers.delete(handler),
    async send(message) {
      const { id, method, params } = JSON.parse(message);
      if (id === undefined) return;
      const reply = await engine.call('editor', { method, params }).then(
        (result) => ({ result }),
        (error) => ({ error: { code: REQUEST_FAILED, message: inWords(error) } }),
      );
      for (const handler of handlers) handler(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
    },
  };
}
