// The case or pack that the studio shows: its latest draft, and the proof of that draft.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Report } from '../../../check/report.js';
import { CompileCache, compile } from '../../../compile/compile.js';
import type { Compiled, CompiledCase } from '../../../compile/compiled.js';
import { hasErrors } from '../../../diagnostics/diagnostic.js';
import type { Project } from '../../../host/node/find.js';
import { readSources } from '../../../host/node/read.js';
import type { Draft, DraftCase, Proof, Query, Update } from '../protocol.js';
import { type FrozenSources, fingerprint, record } from './recorded-sources.js';
import { Workers } from './workers.js';

type Listener = (update: Update) => void;

export class Workspace {
  private draft: Draft = { type: 'draft', revision: '', title: '', cases: [], errors: [], sources: [] };
  private proof: Proof | undefined;
  private pictures = new Map<string, Uint8Array>();
  private proving = new AbortController();
  private readonly cache = new CompileCache();
  private readonly listeners = new Set<Listener>();
  // Apart, so that ending a long analysis or simulation never costs the thread that has the last proof cached.
  private readonly provers = new Workers();
  private readonly analysts = new Workers();
  private readonly answerers = new Workers();

  constructor(
    private readonly project: Project,
    private readonly limit: number | undefined,
  ) {}

  /** Tells `listener` how things stand, and then of every change, until the result is called. */
  subscribe(listener: Listener): () => void {
    listener(this.draft);
    if (this.proof) listener(this.proof);
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  picture(path: string): Uint8Array | undefined {
    return this.pictures.get(path);
  }

  /** Undefined if the question is about a version of a case that is no longer shown. */
  async ask(query: Query, signal: AbortSignal): Promise<unknown> {
    const kase = this.draft.cases.find(({ version }) => version === query.version)?.model;
    if (!kase || signal.aborted) return undefined;
    return this.answerers.run({ kind: 'answer', kase, query, limit: this.limit }, signal);
  }

  /** Reads the files again. Whatever goes wrong is shown over the last good draft. */
  refresh(): void {
    try {
      const { folder } = this.project;
      if (!existsSync(folder))
        throw new Error(`The folder "${folder}" is gone. The studio goes on when it is back.`);
      const { recording, frozen } = record(readSources(this.project));
      const compiled = compile(recording, this.cache);
      const revision = digest([fingerprint(frozen), compiled.diagnostics]);
      if (revision === this.draft.revision) return;
      this.show(this.draftOf(compiled, revision));
      this.pictures = new Map(
        this.draft.errors.length > 0 ? [...this.pictures, ...compiled.assets] : compiled.assets,
      );
      void this.prove(frozen, revision, this.proving.signal);
    } catch (error) {
      const failure = messageOf(error);
      const cases = this.draft.cases.map((one) => ({ ...one, stale: true }));
      if (failure !== this.draft.failure)
        this.show({ ...this.draft, revision: '', cases, errors: [], failure });
    }
  }

  private show(draft: Draft): void {
    this.proving.abort();
    this.proving = new AbortController();
    this.draft = draft;
    this.tell(draft);
  }

  private tell(update: Update): void {
    for (const listener of this.listeners) listener(update);
  }

  private draftOf({ bundle, cases, diagnostics, texts }: Compiled, revision: string): Draft {
    const broken = hasErrors(diagnostics) ? this.draft.cases : [];
    const kept = broken.filter(({ model }) => !cases.some((one) => one.model.place === model.place));
    const all = [...cases.map(draftCase), ...kept.map((one) => ({ ...one, stale: true }))];
    return {
      type: 'draft',
      revision,
      title: bundle?.title ?? this.draft.title,
      cases: all.sort((a, b) => a.model.place - b.model.place),
      errors: diagnostics.filter(({ severity }) => severity === 'error'),
      sources: [...texts].map(([file, text]) => ({ file, text, path: resolve(file) })),
    };
  }

  /** What `check` finds comes first, because every card's own verdict takes much longer. */
  private async prove(sources: FrozenSources, revision: string, signal: AbortSignal): Promise<void> {
    let report: Report = { diagnostics: this.draft.errors, summaries: [], analyses: [] };
    for (const analyze of [false, true]) {
      let failure: string | undefined;
      try {
        const job = { kind: 'prove', sources, analyze, limit: this.limit } as const;
        const found = await (analyze ? this.analysts : this.provers).run<Report>(job, signal);
        report = analyze ? { ...report, analyses: found.analyses } : found;
      } catch (error) {
        failure = `The proof failed, which is a fault in Casewright and not in your case: ${messageOf(error)}`;
      }
      if (signal.aborted) return;
      this.proof = { type: 'proof', revision, ...report, complete: analyze, failure };
      this.tell(this.proof);
      if (failure) return;
    }
  }
}

function draftCase({ model, origins }: CompiledCase): DraftCase {
  const places = model.cards.map(({ id }) => ({ id, span: origins.card(id) }));
  return { model, version: digest(model), stale: false, places };
}

function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
