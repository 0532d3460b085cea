// Which cases and packs there are: those below the editor's folders, and those of its open files.

import { basename, dirname, resolve } from 'node:path';
import { UsageProblem } from '../../diagnostics/usage-problem.js';
import { findProjects } from '../../host/node/find.js';
import { isFolder } from '../../host/node/is-folder.js';
import type { Located } from '../../workspace/editor/located.js';
import type { Project, ProjectEvent } from '../../workspace/project.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { DocumentEvent, Documents } from './documents.js';
import { fileAt, fileKey, isSettings, pathOf, pathWithin, projectAround } from './files.js';

interface Services {
  workspace: Workspace;
  documents: Documents;
  /** Called with no event when projects have come or gone. */
  onChange(event?: ProjectEvent): void;
  onFailure(error: unknown): void;
}

/** Switching branches changes many files in a burst. */
const QUIET_MS = 100;

export class Projects {
  private roots: string[] = [];
  private belowRoots: string[] = [];
  private readonly open = new Map<string, { project: Project; unwatch?: () => void }>();
  private search: NodeJS.Timeout | undefined;

  constructor(
    private readonly services: Services,
    /** Whether the editor tells us of changes on disk below its folders. Elsewhere we watch for ourselves. */
    private readonly editorWatches: boolean,
  ) {}

  /** Outermost first. */
  get all(): Project[] {
    return [...this.open.values()]
      .map(({ project }) => project)
      .sort((a, b) => a.place.folder.length - b.place.folder.length);
  }

  changeRoots(added: string[], removed: string[]): void {
    const pathsOf = (uris: string[]) => uris.flatMap((uri) => pathOf(uri) ?? []).map((path) => resolve(path));
    const gone = new Set(pathsOf(removed).map(fileKey));
    this.roots = [...this.roots.filter((root) => !gone.has(fileKey(root))), ...pathsOf(added)];
    this.searchSoon();
  }

  /** Undefined for a file that no case reads. */
  locate(uri: string): Located | undefined {
    const path = pathOf(uri);
    if (path === undefined) return undefined;
    for (const project of this.projectsHolding(path)) {
      const snapshot = project.current();
      const file = snapshot && fileAt(snapshot, path);
      if (snapshot && file !== undefined) return { project, snapshot, file };
    }
    return undefined;
  }

  onDocument(event: DocumentEvent, path: string): void {
    if (event === 'save' && isSettings(basename(path))) this.searchSoon();
    if (event === 'open' || event === 'close') this.settle();
    for (const project of this.projectsHolding(path)) project.touch();
  }

  onDisk(path: string, change: 'created' | 'changed' | 'deleted'): void {
    const isProjectGone =
      change === 'deleted' && this.all.some(({ place }) => pathWithin(path, place.folder) !== undefined);
    const isHidden = (folder: string) =>
      /(?:^|\/)(?:\.git|node_modules)(?:\/|$)/.test(pathWithin(folder, path) ?? '');
    if (this.roots.some(isHidden)) return;
    if (isSettings(basename(path)) || isProjectGone || (change === 'created' && isFolder(path)))
      this.searchSoon();
    if (!isProjectGone) for (const project of this.projectsHolding(path)) project.touch();
  }

  private projectsHolding(path: string): Project[] {
    return this.all.filter(({ place }) => pathWithin(place.folder, path) !== undefined);
  }

  private searchSoon(): void {
    clearTimeout(this.search);
    this.search = setTimeout(() => {
      this.belowRoots = this.roots
        .flatMap((root) => this.attempt(() => findProjects([root])) ?? [])
        .map(({ folder }) => folder);
      this.settle();
    }, QUIET_MS);
  }

  /** Opens the projects that are wanted now, and closes the others. */
  private settle(): void {
    const documents = this.services.documents.all().filter(({ path }) => /\.(?:md|ya?ml)$/i.test(path));
    const around = documents.flatMap(
      ({ path }) => this.attempt(() => projectAround(dirname(path), documents)) ?? [],
    );
    const wanted = new Map(
      [...this.belowRoots, ...around].map((folder) => [fileKey(resolve(folder)), resolve(folder)]),
    );
    for (const [key, { project, unwatch }] of this.open) {
      if (wanted.has(key)) continue;
      project.stop();
      unwatch?.();
      this.open.delete(key);
    }
    for (const [key, folder] of wanted) if (!this.open.has(key)) this.add(key, folder);
    this.services.onChange();
  }

  private add(key: string, folder: string): void {
    const { workspace, documents } = this.services;
    const project = workspace.open({ folder }, { editor: documents.within(folder) });
    project.subscribe(this.services.onChange);
    const onChange = () => {
      if (this.open.get(key)?.project !== project) return;
      if (this.attempt(() => projectAround(folder, [])) !== folder) this.searchSoon();
      project.touch();
    };
    const isWatched = this.editorWatches && this.roots.some((root) => pathWithin(root, folder) !== undefined);
    this.open.set(key, { project, unwatch: isWatched ? undefined : workspace.host.watch(folder, onChange) });
    project.touch();
  }

  /** A folder that holds no case, or cannot be read, is nothing to tell the user about. */
  private attempt<T>(search: () => T): T | undefined {
    try {
      return search();
    } catch (error) {
      if (!(error instanceof UsageProblem)) this.services.onFailure(error);
      return undefined;
    }
  }
}
