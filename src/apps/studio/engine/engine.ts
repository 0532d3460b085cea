// The workspace in a worker of the page: it compiles each edit, and answers the editor and the views.
import type { Diagnostic as Mark } from 'vscode-languageserver-types';
import type { CaseSymbols } from '../../../compile/names/symbols.js';
import type { BrowserHost } from '../../../host/browser/host.js';
import { harmlessPicture } from '../../../output/site/pictures.js';
import { shownAs } from '../../../workspace/editor/problems.js';
import type { Project } from '../../../workspace/project.js';
import type { Content } from '../../../workspace/recording.js';
import { Workspace } from '../../../workspace/workspace.js';
import type { Query, Update } from '../protocol.js';
import { Session } from '../session.js';
import { withNewLabyrinth } from './labyrinth.js';
import { answerEditor, type EditorRequest } from './language.js';

/** The names of a case, which are known even while it does not compile. */
export interface Outline extends Omit<CaseSymbols, 'references'> {
  /** The ids that something refers to. */
  used: string[];
}

export type News =
  | Update
  /** The problems to underline, by file, in the files as they were at `stamp`. */
  | { type: 'marks'; stamp: number; marks: Map<string, Mark[]> }
  | { type: 'outlines'; outlines: Outline[] }
  | { type: 'pictures'; pictures: Map<string, Content> };

export interface Opening {
  only?: string;
  outside?: string[];
  limit?: number;
}

export type Engine = ReturnType<typeof engineOn>;

export function engineOn(host: BrowserHost, tell: (news: News) => void) {
  let open: { project: Project; session: Session } | undefined;
  let [received, compiled] = [0, 0];
  const sentPictures = new Set<string>();

  function tellMarks(project: Project): void {
    const found = project.findings();
    if (!found) return;
    const marks = new Map<string, Mark[]>();
    for (const one of found.diagnostics)
      marks.set(one.file, [...(marks.get(one.file) ?? []), shownAs(one, found.snapshot)]);
    tell({ type: 'marks', stamp: compiled, marks });
  }

  function tellPictures(assets: Map<string, Uint8Array>): void {
    const fresh = [...assets].filter(([path]) => !sentPictures.has(path));
    for (const [path] of fresh) sentPictures.add(path);
    const pictures = new Map(fresh.map(([path, bytes]) => [path, harmlessPicture(path, bytes)]));
    if (pictures.size > 0) tell({ type: 'pictures', pictures });
  }

  return {
    open({ only, outside = [], limit }: Opening): void {
      host.outside = outside;
      // The host holds the very text that is being typed, so there is nothing to lay over it.
      const editor = { at: () => undefined, added: () => [], uriOf: (file: string) => file };
      const project = new Workspace(host).open({ folder: '', only }, { editor, limit });
      // The marks go first, since the typist waits for them.
      project.subscribe((event) => {
        if (event.type === 'compiled') compiled = received;
        tellMarks(project);
        if (event.type !== 'compiled') return;
        tellPictures(event.snapshot.compiled.assets);
        tell({ type: 'outlines', outlines: event.snapshot.compiled.symbols.map(outlineOf) });
      });
      open = { project, session: new Session(project, (file) => file) };
      open.session.show(tell);
      host.watch('', () => project.touch());
    },
    change({ changes, stamp }: { changes: Map<string, Content | undefined>; stamp: number }): void {
      received = stamp;
      host.change(changes);
    },
    ask: (query: Query, signal: AbortSignal) => open?.session.ask(query, signal),
    editor: (request: EditorRequest) => answerEditor(open?.project, request),
    labyrinth(caseId: string): Map<string, Content> {
      const snapshot = open?.project.current();
      return snapshot ? withNewLabyrinth(snapshot, caseId) : new Map();
    },
  };
}

function outlineOf({ references, ...symbols }: CaseSymbols): Outline {
  return { ...symbols, used: [...new Set(references.map(({ id }) => id))] };
}
