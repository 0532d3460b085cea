// Which cases and packs there are: those below the editor's folders, and those of its open files.

import { basename, dirname, resolve } from 'node:path';
import { findProjects } from '../../host/node/find.js';
import { isFolder } from '../../host/node/is-folder.js';
import { UsageProblem } from '../../host/node/problem.js';
import { type Watch, watchFolder } from '../../host/node/watch.js';
import type { DocumentEvent } from './documents.js';
import { fileKey, isSettings, pathOf, pathWithin, projectAround } from './files.js';
import { Project, type Services } from './project.js';
import type { Snapshot } from './snapshot.js';

/** A source file, in the latest compilation of its project. */
export interface Located {
  project: Project;
  snapshot: Snapshot;
  file: string;
}

/** Switching branches changes many files in a burst. */
const QUIET_MS = 100;

export class Workspace {
  private roots: string[] = [];
  private belowRoots: string[] = [];
  private readonly open = new Map<string, { project: Project; watch: Watch | undefined }>();
  private search: NodeJS.Timeout | undefined;

  constructor(
    private readonly services: Services,
    /** Whether the editor tells us of changes on disk below its folders. Elsewhere we watch for ourselves. */
    private readonly editorWatches: boolean,
  ) {}

  /** Outermost first. */
  get projects(): Project[] {
    return [...this.open.values()]
      .map(({ project }) => project)
      .sort((a, b) => a.folder.length - b.folder.length);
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
      const file = snapshot?.fileAt(path);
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
      change === 'deleted' && this.projects.some(({ folder }) => pathWithin(path, folder) !== undefined);
    const isHidden = (folder: string) =>
      /(?:^|\/)(?:\.git|node_modules)(?:\/|$)/.test(pathWithin(folder, path) ?? '');
    if (this.roots.some(isHidden)) return;
    if (isSettings(basename(path)) || isProjectGone || (change === 'created' && isFolder(path)))
      this.searchSoon();
    if (!isProjectGone) for (const project of this.projectsHolding(path)) project.touch();
  }

  private projectsHolding(path: string): Project[] {
    return this.projects.filter(({ folder }) => pathWithin(folder, path) !== undefined);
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
    for (const [key, { project, watch }] of this.open) {
      if (wanted.has(key)) continue;
      project.stop();
      void watch?.close();
      this.open.delete(key);
    }
    for (const [key, folder] of wanted) if (!this.open.has(key)) this.add(key, folder);
    this.services.publish();
  }

  private add(key: string, folder: string): void {
    const project = new Project(folder, this.services);
    const onChange = () => {
      if (this.open.get(key)?.project !== project) return;
      if (this.attempt(() => projectAround(folder, [])) !== folder) this.searchSoon();
      project.touch();
    };
    const isWatched = this.editorWatches && this.roots.some((root) => pathWithin(root, folder) !== undefined);
    this.open.set(key, { project, watch: isWatched ? undefined : watchFolder(folder, onChange) });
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
