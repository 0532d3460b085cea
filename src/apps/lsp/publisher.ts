// Keeps the editor's list of problems equal to ours, by sending only the files for which it differs.
import { join } from 'node:path';
import type { Connection, Diagnostic as Shown } from 'vscode-languageserver';
import { shownAs } from '../../workspace/editor/problems.js';
import type { Project } from '../../workspace/project.js';
import type { Documents } from './documents.js';
import { fileAt } from './files.js';

export class Publisher {
  /** By URI. */
  private sent = new Map<string, string>();

  constructor(
    private readonly connection: Connection,
    private readonly documents: Documents,
  ) {}

  /** `projects` are outermost first. */
  publish(projects: Project[]): void {
    const wanted = this.gather(projects);
    // Clearing comes first, because two URIs may be spellings of one file.
    for (const uri of this.sent.keys()) if (!wanted.has(uri)) this.send(uri, [], undefined);
    const sent = new Map<string, string>();
    for (const [uri, { diagnostics, version }] of wanted) {
      sent.set(uri, JSON.stringify([version, diagnostics]));
      if (sent.get(uri) !== this.sent.get(uri)) this.send(uri, diagnostics, version);
    }
    this.sent = sent;
  }

  private gather(projects: Project[]) {
    const wanted = new Map<string, { diagnostics: Shown[]; version: number | undefined }>();
    const all = projects.flatMap((project) => project.findings() ?? []);
    for (const { snapshot, diagnostics } of all) {
      for (const one of diagnostics) {
        const path = join(snapshot.place.folder, one.file);
        // Until a changed pack.yaml is saved, a case can be both in its pack and on its own.
        const owner = all.find((other) => fileAt(other.snapshot, path) !== undefined);
        if (owner && owner.snapshot !== snapshot) continue;
        const uri = this.documents.uriOf(path);
        const file = wanted.get(uri) ?? { diagnostics: [], version: snapshot.versions.get(one.file) };
        file.diagnostics.push(shownAs(one, snapshot));
        wanted.set(uri, file);
      }
    }
    return wanted;
  }

  private send(uri: string, diagnostics: Shown[], version: number | undefined): void {
    void this.connection.sendDiagnostics({ uri, diagnostics, version });
  }
}
