// A case or pack in the workspace, with all that is known about it so far.
import { withoutAllowed } from '../../check/allow.js';
import { CompileCache } from '../../compile/compile.js';
import type { Diagnostic } from '../../diagnostics/diagnostic.js';
import type { Case } from '../../model/bundle.js';
import type { Documents } from './documents.js';
import { Proofs } from './proofs/proofs.js';
import type { ProofQueue } from './proofs/queue.js';
import { Snapshot } from './snapshot.js';

export interface Services {
  documents: Documents;
  queue: ProofQueue;
  /** Called when a project's diagnostics may have changed. */
  publish(): void;
  onCompiled(): void;
  onFailure(error: unknown): void;
}

export class Project {
  readonly proofs: Proofs;
  /** Undefined while the folder cannot be read. */
  private snapshot: Snapshot | undefined;
  private isStale = true;
  private readonly cache = new CompileCache();
  private readonly lastModels = new Map<string, Case>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    readonly folder: string,
    private readonly services: Services,
  ) {
    this.proofs = new Proofs(services.queue, () => services.publish());
  }

  /** Notes a change. Edits that arrive together are compiled once. */
  touch(): void {
    clearTimeout(this.timer);
    this.isStale = true;
    this.timer = setTimeout(() => this.current(), 0);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.proofs.stop();
  }

  current(): Snapshot | undefined {
    if (this.isStale) this.compile();
    return this.snapshot;
  }

  /** As of the last compilation, which is never started just for this. */
  findings(): { snapshot: Snapshot; diagnostics: Diagnostic[] } | undefined {
    const { snapshot } = this;
    if (!snapshot) return undefined;
    const { diagnostics, cases } = snapshot.compiled;
    return { snapshot, diagnostics: withoutAllowed([...diagnostics, ...this.proofs.findings], cases) };
  }

  /** A case as it last compiled, which is a good guide while a line of it is half typed. */
  lastModel(id: string): Case | undefined {
    return this.lastModels.get(id);
  }

  private compile(): void {
    clearTimeout(this.timer);
    this.isStale = false;
    this.snapshot = this.read();
    for (const { model } of this.snapshot?.compiled.cases ?? []) this.lastModels.set(model.id, model);
    this.proofs.follow(this.snapshot);
    this.services.publish();
    this.services.onCompiled();
  }

  private read(): Snapshot | undefined {
    try {
      return new Snapshot(this.folder, this.services.documents, this.cache);
    } catch (error) {
      this.services.onFailure(error);
      return undefined;
    }
  }
}
