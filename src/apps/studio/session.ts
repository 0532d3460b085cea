// A project as the studio shows it: its latest draft, and the proof of that draft.
import type { CompiledCase } from '../../compile/compiled.js';
import type { Bundle } from '../../model/bundle.js';
import type { Project, ProjectEvent } from '../../workspace/project.js';
import { digest } from '../../workspace/recording.js';
import type { Snapshot } from '../../workspace/snapshot.js';
import type { Draft, DraftCase, Proof, Query, Update } from './protocol.js';

type Listener = (update: Update) => void;

export class Session {
  private draft: Draft = { type: 'draft', revision: '', title: '', cases: [], errors: [], sources: [] };
  private proof: Proof | undefined;
  private pictures = new Map<string, Uint8Array>();
  /** The cases of the draft, by their version. */
  private compiled = new Map<string, CompiledCase | undefined>();
  private readonly listeners = new Set<Listener>();

  constructor(
    private readonly project: Project,
    /** Where an editor finds the file of a span. */
    private readonly pathOf: (file: string) => string,
  ) {
    project.subscribe((event) => this.follow(event));
  }

  /** Tells `listener` how things stand, and then of every change, until the result is called. */
  subscribe(listener: Listener): () => void {
    listener(this.draft);
    if (this.proof) listener(this.proof);
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** As `subscribe`, for a page, which shows every card's own verdict too. */
  show(listener: Listener): () => void {
    this.project.analyzeToo();
    return this.subscribe(listener);
  }

  picture(path: string): Uint8Array | undefined {
    return this.pictures.get(path);
  }

  /** Undefined if the question is about a version of a case that is no longer shown. */
  async ask({ version, ...question }: Query, signal: AbortSignal): Promise<unknown> {
    const kase = this.compiled.get(version);
    return kase && this.project.ask(kase, question, signal);
  }

  /** Whatever goes wrong is shown over the last good draft. */
  private follow(event: ProjectEvent): void {
    if (event.type === 'compiled') {
      if (event.snapshot.revision !== this.draft.revision) this.takeDraft(event.snapshot);
    } else if (event.type === 'proved') {
      const { report, complete, error } = event;
      const failure = error
        ? `The proof failed, which is a fault in Casewright and not in your case: ${messageOf(error)}`
        : undefined;
      this.proof = { type: 'proof', revision: this.draft.revision, ...report, complete, failure };
      this.tell(this.proof);
    } else if (messageOf(event.error) !== this.draft.failure) {
      const cases = this.draft.cases.map((one) => ({ ...one, stale: true }));
      this.draft = { ...this.draft, revision: '', cases, errors: [], failure: messageOf(event.error) };
      this.tell(this.draft);
    }
  }

  private takeDraft({ revision, compiled, place }: Snapshot): void {
    const { bundle, cases, diagnostics, texts, assets } = compiled;
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    const fresh = cases.map((one) => draftCase(one, bundle));
    const stale = (errors.length > 0 ? this.draft.cases : [])
      .filter(({ model }) => !cases.some((one) => one.model.place === model.place))
      .map((one) => ({ ...one, stale: true }));
    this.compiled = new Map([
      ...stale.map(({ version }) => [version, this.compiled.get(version)] as const),
      ...fresh.map(({ version }, index) => [version, cases[index]] as const),
    ]);
    this.pictures = new Map(errors.length > 0 ? [...this.pictures, ...assets] : assets);
    this.draft = {
      type: 'draft',
      revision,
      title: bundle?.title ?? this.draft.title,
      cases: [...fresh, ...stale].sort((a, b) => a.model.place - b.model.place),
      errors,
      caseIds: place.only === undefined ? compiled.symbols.flatMap(({ id }) => id || []) : [],
      wrongLabyrinths: compiled.awaitingLabyrinth.map(({ model }) => model),
      sources: [...texts].map(([file, text]) => ({ file, text, path: this.pathOf(file) })),
    };
    this.tell(this.draft);
  }

  private tell(update: Update): void {
    for (const listener of this.listeners) listener(update);
  }
}

function draftCase({ model, origins, earlier }: CompiledCase, bundle: Bundle | null): DraftCase {
  const places = model.cards.map(({ id }) => ({ id, span: origins.card(id) }));
  const translated = Object.entries(bundle?.translations ?? {}).map(([language, { cases }]) => [
    language,
    cases.find(({ id }) => id === model.id) ?? model,
  ]);
  const version = digest(JSON.stringify([model, earlier]));
  return { model, version, stale: false, places, translations: Object.fromEntries(translated) };
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
