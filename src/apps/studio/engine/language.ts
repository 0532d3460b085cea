// The requests of the language server protocol that the page's editor makes. A file's URI is its path.
import type { Position, Range } from 'vscode-languageserver-types';
import { RenameRefusal } from '../../../edit/rename/refusal.js';
import { clientWith } from '../../../workspace/editor/client.js';
import { complete } from '../../../workspace/editor/completion/complete.js';
import { hover } from '../../../workspace/editor/hover.js';
import type { Located } from '../../../workspace/editor/located.js';
import { definitions, pointedAt, references } from '../../../workspace/editor/navigation.js';
import { quickFixes } from '../../../workspace/editor/quick-fixes.js';
import { prepareRename, renameAt } from '../../../workspace/editor/rename.js';
import type { Project } from '../../../workspace/project.js';

interface Params {
  textDocument?: { uri: string };
  position: Position;
  range: Range;
  newName: string;
  context?: { triggerCharacter?: string };
}

export interface EditorRequest {
  method: string;
  params: Partial<Params>;
}

const CLIENT = clientWith({ textDocument: { hover: { contentFormat: ['markdown'] } } });

/** No document is synchronised this way, since the engine is sent every change to every file. */
const CAPABILITIES = {
  completionProvider: { triggerCharacters: ['[', '(', ' '] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
};

const ANSWERS = new Map<string, (at: Located, params: Params) => unknown>([
  [
    'textDocument/completion',
    (at, { position, context }) => complete(at, position, context?.triggerCharacter),
  ],
  ['textDocument/hover', (at, { position }) => hover(at, position, CLIENT)],
  ['textDocument/definition', (at, { position }) => definitions(at, position)],
  ['textDocument/references', (at, { position }) => references(at, position, true)],
  ['textDocument/codeAction', (at, { range }) => quickFixes(at, range, CLIENT)],
  ['textDocument/prepareRename', (at, { position }) => prepareRename(at, position)],
  ['textDocument/rename', rename],
]);

export async function answerEditor(project: Project | undefined, { method, params }: EditorRequest) {
  if (method === 'initialize') return { capabilities: CAPABILITIES };
  const [snapshot, file = ''] = [project?.current(), params.textDocument?.uri];
  if (!project || !snapshot?.compiled.texts.has(file)) return null;
  return (await ANSWERS.get(method)?.({ project, snapshot, file }, params as Params)) ?? null;
}

function rename(at: Located, { position, newName }: Params) {
  const isPerson = pointedAt(at, position)?.thing.definition.cardKind === 'person';
  if (isPerson && at.project.place.only !== undefined) {
    throw new RenameRefusal(
      'Later cases may name this person, and only one case is open.',
      'Run "casewright dev" on the whole pack.',
    );
  }
  return renameAt(at, position, newName, CLIENT);
}
