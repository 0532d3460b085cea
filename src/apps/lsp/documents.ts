// The files that are open in the editor.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Connection, TextDocuments } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import type { OpenFiles } from '../../workspace/snapshot.js';
import { fileKey, pathOf, pathWithin, type Unsaved } from './files.js';

export interface OpenDocument extends Unsaved {
  uri: string;
  version: number;
}

export type DocumentEvent = 'open' | 'edit' | 'save' | 'close';

export class Documents {
  private readonly open = new Map<string, OpenDocument>();

  listen(connection: Connection, onEvent: (event: DocumentEvent, path: string) => void): void {
    const documents = new TextDocuments(TextDocument);
    const note = (event: DocumentEvent, document: TextDocument) => {
      const { uri, version } = document;
      const path = pathOf(uri);
      if (path === undefined) return;
      if (event === 'close') this.open.delete(fileKey(path));
      else
        this.open.set(fileKey(path), {
          uri,
          version,
          path,
          text: document.getText(),
          isNew: !existsSync(path),
        });
      onEvent(event, path);
    };
    documents.onDidOpen(({ document }) => note('open', document));
    documents.onDidChangeContent(({ document }) => note('edit', document));
    documents.onDidSave(({ document }) => note('save', document));
    documents.onDidClose(({ document }) => note('close', document));
    documents.listen(connection);
  }

  all(): OpenDocument[] {
    return [...this.open.values()];
  }

  within(folder: string): OpenFiles {
    return {
      at: (file) => this.at(join(folder, file)),
      added: () => this.all().flatMap(({ path, isNew }) => (isNew && pathWithin(folder, path)) || []),
      uriOf: (file) => this.uriOf(join(folder, file)),
    };
  }

  at(path: string): OpenDocument | undefined {
    return this.open.get(fileKey(path));
  }

  /** As the editor spells it, where that is known. */
  uriOf(path: string): string {
    return this.at(path)?.uri ?? URI.file(path).toString();
  }
}
