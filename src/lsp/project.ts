// A case or pack in the workspace, with all that is known about it so far.
import { withoutAllowed } from '../check/allow.js';
import { CompileCache } from '../compile/compile.js';
import type { Diagnostic } from '../diagnostics/diagnostic.js';
import type { Case } from '../model/bundle.js';
import type { Documents } from './documents.js';
import { carryOver } from './proofs/carry.js';
import type { Par, Subject } from './proofs/jobs.js';
import type { ProofQueue } from './proofs/queue.js';
import { Snapshot } from './snapshot.js';

/** A pause in typing, before which starting a proof would only take time from the next key. */
const PAUSE_MS = 150;

export interface Services {
  documents: Documents;
  proofs: ProofQueue;
  /** Called when a project's diagnostics may have changed. */
  publish(): void;
  onCompiled(): void;
  onFailure(error: unknown): void;
}

export class Project {
  /** Undefined while the folder cannot be read. */
  private snapshot: Snapshot | undefined;
  private isStale = true;
  private readonly cache = new CompileCache();
  /** What the checker found. Until it has seen the latest edit, what it found before. */
  private proved: Diagnostic[] = [];
  private readonly lastModels = new Map<string, Case>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    readonly folder: string,
    private readonly services: Services,
  ) {}

  /** Notes a change. Edits that arrive together are compiled once. */
  touch(): void {
    this.stop();
    this.isStale = true;
    this.timer = setTimeout(() => this.current(), 0);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.services.proofs.cancel(this.folder);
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
    return { snapshot, diagnostics: withoutAllowed([...diagnostics, ...this.proved], cases) };
  }

  /** A case as it last compiled, which is a good guide while a line of it is half typed. */
  lastModel(id: string): Case | undefined {
    return this.lastModels.get(id);
  }

  parOf(subject: Subject): Promise<Par | undefined> {
    return this.services.proofs.run({ ...this.inputs(), task: 'par', subject });
  }

  private compile(): void {
    const before = this.snapshot;
    clearTimeout(this.timer);
    this.isStale = false;
    this.snapshot = this.read();
    const compiled = this.snapshot?.compiled;
    this.proved = before && compiled ? carryOver(this.proved, before.compiled.texts, compiled.texts) : [];
    for (const { model } of compiled?.cases ?? []) this.lastModels.set(model.id, model);
    this.timer = setTimeout(() => this.prove(), PAUSE_MS);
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

  private async prove(): Promise<void> {
    const { snapshot } = this;
    const canProve = snapshot !== undefined && snapshot.compiled.cases.length > 0;
    const found = canProve ? await this.services.proofs.run({ ...this.inputs(), task: 'check' }) : [];
    if (this.isStale || snapshot !== this.snapshot) return;
    this.proved = found ?? [];
    this.services.publish();
  }

  private inputs() {
    return { folder: this.folder, unsaved: this.services.documents.within(this.folder) };
  }
}
