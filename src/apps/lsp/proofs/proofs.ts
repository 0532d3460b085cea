// What the worker has found out about one project, kept in step with its compilations.
import type { Diagnostic } from '../../../diagnostics/diagnostic.js';
import type { Snapshot } from '../snapshot.js';
import { carryOver } from './carry.js';
import type { Par, Subject } from './jobs.js';
import type { ProofQueue } from './queue.js';

/** A pause in typing, before which starting a proof would only take time from the next key. */
const PAUSE_MS = 150;

export class Proofs {
  /** Until the checker has seen the latest edit, what it found before. */
  findings: Diagnostic[] = [];
  private snapshot: Snapshot | undefined;
  private readonly pars = new Map<string, Promise<Par | undefined>>();
  private pause: NodeJS.Timeout | undefined;

  constructor(
    private readonly queue: ProofQueue,
    private readonly onFindings: () => void,
  ) {}

  /** Starts again if the sources differ. Opening or saving a file must not throw a long proof away. */
  follow(snapshot: Snapshot | undefined): void {
    const before = this.snapshot;
    if (before && snapshot?.isSameAs(before)) return;
    this.stop();
    this.snapshot = snapshot;
    this.findings =
      before && snapshot ? carryOver(this.findings, before.compiled.texts, snapshot.compiled.texts) : [];
    if (snapshot) this.pause = setTimeout(() => this.check(snapshot), PAUSE_MS);
  }

  stop(): void {
    clearTimeout(this.pause);
    if (this.snapshot) this.queue.cancel(this.snapshot.folder);
    this.snapshot = undefined;
    this.pars.clear();
  }

  /** Remembered, so that an answer that comes too late for one hover is there for the next. */
  async parOf(subject: Subject): Promise<Par | undefined> {
    if (!this.snapshot) return undefined;
    const key = JSON.stringify(subject);
    const par = this.pars.get(key) ?? this.queue.run({ ...this.snapshot.inputs(), task: 'par', subject });
    this.pars.set(key, par);
    return par;
  }

  private async check(snapshot: Snapshot): Promise<void> {
    const canProve = snapshot.compiled.cases.length > 0;
    const found = canProve ? await this.queue.run({ ...snapshot.inputs(), task: 'check' }) : [];
    if (snapshot !== this.snapshot) return;
    this.findings = found ?? [];
    this.onFindings();
  }
}
