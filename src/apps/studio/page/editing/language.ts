// The language server's fixes and rename, which may change files that the editor is not showing.
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { CodeAction, Position, Range, WorkspaceEdit } from 'vscode-languageserver-types';
import type { Span } from '../../../../diagnostics/diagnostic.js';
import { UsageProblem } from '../../../../diagnostics/usage-problem.js';
import type { Editing } from './editing.js';

export interface Offer {
  title: string;
  apply(): void;
}

export function rangeOf({ line, column, endLine, endColumn }: Span): Range {
  return {
    start: { line: line - 1, character: column - 1 },
    end: { line: endLine - 1, character: endColumn - 1 },
  };
}

/** For the problem with this code at this place. */
export async function fixesFor(
  editing: Editing,
  file: string,
  range: Range,
  code: unknown,
): Promise<Offer[]> {
  const { result, apply } = await request<CodeAction[]>(editing, 'codeAction', file, { range });
  const own = (result ?? []).filter(({ diagnostics }) => diagnostics?.[0]?.code === code);
  return [...new Map(own.map((fix) => [fix.title, fix])).values()].map(({ title, edit }) => ({
    title,
    apply: () => void editing.attempt(() => apply(edit, 'a fix')),
  }));
}

/** The name at a position. Rejects with the reason if it cannot be changed. */
export async function nameToChange(editing: Editing, file: string, position: Position): Promise<string> {
  const { result } = await request<{ placeholder: string }>(editing, 'prepareRename', file, { position });
  if (!result) throw new UsageProblem('Put the cursor on the name of a card, fact, token or location first.');
  return result.placeholder;
}

export async function rename(
  editing: Editing,
  file: string,
  position: Position,
  newName: string,
): Promise<void> {
  const { result, apply } = await request<WorkspaceEdit>(editing, 'rename', file, { position, newName });
  apply(result ?? undefined, 'renaming');
}

async function request<Result>({ engine, documents }: Editing, name: string, uri: string, params: object) {
  const { stamp } = documents.latest.value;
  const method = `textDocument/${name}`;
  const result = (await engine.call('editor', {
    method,
    params: { textDocument: { uri }, ...params },
  })) as Result | null;
  const apply = (edit: WorkspaceEdit | undefined, label: string) => {
    if (stamp !== documents.latest.value.stamp)
      throw new UsageProblem('The text has changed meanwhile.', 'Try again.');
    const changes = Object.entries(edit?.changes ?? {}).map(([file, edits]) => {
      const document = TextDocument.create(file, '', 0, documents.text(file) ?? '');
      return [file, TextDocument.applyEdits(document, edits)] as const;
    });
    documents.change(new Map(changes), label);
  };
  return { result, apply };
}
