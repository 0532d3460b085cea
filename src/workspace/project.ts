// A case or pack in the workspace, with all that is known about it so far.
import { withoutAllowed } from '../check/allow.js';
import type { Report } from '../check/report.js';
import { studyOf } from '../check/study.js';
import { CompileCache } from '../compile/compile.js';
import type { CompiledCase } from '../compile/compiled.js';
import type { Diagnostic } from '../diagnostics/diagnostic.js';
import type { Case } from '../model/bundle.js';
import { carryOver } from './carry.js';
import type { Host, Place } from './host.js';
import type { Job, Question, Results } from './jobs/jobs.js';
import { type OpenFiles, Snapshot } from './snapshot.js';

/** A pause in typing, before which starting a proof would only take time from the next key. */
const PAUSE_MS = 150;

export interface Runner {
  host: Host;
  run<J extends Job>(job: J, signal: AbortSignal): Promise<Results[J['kind']] | undefined>;
}

export interface ProjectOptions {
  /** The files that an editor holds, which count in place of the saved ones. */
  editor?: OpenFiles;
  limit?: number;
}

export type ProjectEvent =
  | { type: 'compiled'; snapshot: Snapshot }
  /** The files could not be read at all. */
  | { type: 'unreadable'; error: unknown }
  /** Of the latest snapshot. `complete` once it has every card's own verdict too. */
  | { type: 'proved'; report: Report; complete: boolean; error?: unknown };

export class Project {
  /** Of the latest snapshot, once it is proved. */
  summaries: Report['summaries'] = [];
  /** Undefined while the folder cannot be read. */
  private snapshot: Snapshot | undefined;
  private isStale = true;
  private analyzes = false;
  /** Until the checker has seen the latest edit, what it found before. */
  private proved: Diagnostic[] = [];
  /** Aborts when the sources change. */
  private wanted = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly cache = new CompileCache();
  private readonly lastModels = new Map<string, Case>();
  private readonly pars = new Map<string, Promise<Results['par'] | undefined>>();
  private readonly listeners = new Set<(event: ProjectEvent) => void>();

  constructor(
    readonly place: Place,
    private readonly runner: Runner,
    private readonly options: ProjectOptions,
  ) {}

  subscribe(listener: (event: ProjectEvent) => void): void {
    this.listeners.add(listener);
  }

  /** Notes a change. Edits that arrive together are compiled once. */
  touch(): void {
    clearTimeout(this.timer);
    this.isStale = true;
    this.timer = setTimeout(() => this.current(), 0);
  }

  /** From now on, goes on to every card's own verdict, which takes much longer than what `check` finds. */
  analyzeToo(): void {
    if (this.analyzes) return;
    this.analyzes = true;
    this.proveAgain(this.snapshot, this.snapshot);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.wanted.abort();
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

  /** The answer depends on the case and the question alone. Undefined if `signal` aborts. */
  ask<Q extends Question>(
    kase: CompiledCase,
    question: Q,
    signal: AbortSignal,
  ): Promise<Results[Q['kind']] | undefined> {
    const job = { ...question, study: studyOf(kase, this.options.limit) };
    return this.runner.run(job, signal) as Promise<Results[Q['kind']] | undefined>;
  }

  /** Remembered until the next edit, so that an answer that comes too late for one hover is there for the next. */
  parOf(kase: CompiledCase, key: string): Promise<Results['par'] | undefined> {
    const name = `${kase.model.id} ${key}`;
    const par = this.pars.get(name) ?? this.ask(kase, { kind: 'par', key }, this.wanted.signal);
    this.pars.set(name, par);
    return par;
  }

  private compile(): void {
    clearTimeout(this.timer);
    this.isStale = false;
    const before = this.snapshot;
    let event: ProjectEvent;
    try {
      this.snapshot = new Snapshot(this.runner.host, this.place, this.options.editor, this.cache);
      event = { type: 'compiled', snapshot: this.snapshot };
    } catch (error) {
      this.snapshot = undefined;
      event = { type: 'unreadable', error };
    }
    for (const { model } of this.snapshot?.compiled.cases ?? []) this.lastModels.set(model.id, model);
    // Opening or saving a file must not throw a long proof away.
    if (this.snapshot?.revision !== before?.revision) this.proveAgain(before, this.snapshot);
    this.tell(event);
  }

  private proveAgain(before: Snapshot | undefined, now: Snapshot | undefined): void {
    this.wanted.abort();
    this.wanted = new AbortController();
    this.pars.clear();
    this.summaries = [];
    this.proved = before && now ? carryOver(this.proved, before.compiled.texts, now.compiled.texts) : [];
    const { signal } = this.wanted;
    if (now) setTimeout(() => this.prove(now, signal), this.options.editor ? PAUSE_MS : 0);
  }

  private async prove({ recording, compiled }: Snapshot, signal: AbortSignal): Promise<void> {
    const job = { folder: this.place.folder, recording, limit: this.options.limit };
    let report: Report = { diagnostics: compiled.diagnostics, summaries: [], analyses: [] };
    try {
      const checked = await this.runner.run({ ...job, kind: 'check' }, signal);
      if (!checked || signal.aborted) return;
      [report, this.proved, this.summaries] = [checked.report, checked.findings, checked.report.summaries];
      this.tell({ type: 'proved', report, complete: false });
      const analyzed = this.analyzes && (await this.runner.run({ ...job, kind: 'analyze' }, signal));
      if (!analyzed || signal.aborted) return;
      this.tell({
        type: 'proved',
        report: { ...report, analyses: analyzed.report.analyses },
        complete: true,
      });
    } catch (error) {
      if (!signal.aborted) this.tell({ type: 'proved', report, complete: false, error });
    }
  }

  private tell(event: ProjectEvent): void {
    for (const listener of this.listeners) listener(event);
  }
}
