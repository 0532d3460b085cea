// Keeps the open files and their store the same, in both directions, and overwrites nothing unasked.
import { FileText } from '../../../../edit/file-text.js';
import { inWords } from '../../../../host/browser/calls.js';
import { type Content, digest } from '../../../../workspace/recording.js';
import { isText, type Store, type Stored, type Tag } from '../../../../workspace/store.js';
import { Watched } from '../watched.js';
import type { Changes, Documents } from './documents.js';
import type { Journal } from './journal.js';

/** A file as it is in the store. */
interface Saved {
  tag: Tag;
  content: Content | undefined;
  /** Its text with the byte-order mark and line ends that it was saved with. */
  form?: FileText;
}

export interface Saving {
  isSaved: boolean;
  /** Files that were changed both here and elsewhere. */
  clashes: string[];
  failure?: string;
}

const NO_FILE: Saved = { tag: undefined, content: undefined };
const RETRY_MS = 3000;

export class Saver {
  readonly state = new Watched<Saving>({ isSaved: true, clashes: [] });
  private readonly saved = new Map<string, Saved>();
  /** The store's side of each clash. */
  private readonly theirs = new Map<string, Saved>();
  /** The digest of what was last sent to the store, which may have taken it without an answer. */
  private readonly sent = new Map<string, string>();
  private failure: string | undefined;
  private work: Promise<void> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private mustLook = false;

  constructor(
    private readonly documents: Documents,
    private readonly store: Store,
    private readonly journal: Journal,
    /** How long changes are gathered before they are written. */
    private readonly delayMs: number,
  ) {}

  /** Rejects if the files cannot be read. */
  async start(): Promise<void> {
    await this.pull();
    for (const [path, { base, sent, text }] of this.journal.read()) {
      const saved = this.savedAt(path);
      if (sent) this.sent.set(path, sent);
      const isOwn = saved.tag === base || this.wasSent(path, saved);
      if (saved.content !== text && !isOwn) this.theirs.set(path, saved);
      this.documents.change(new Map([[path, text]]), 'the changes that were not saved');
    }
    this.documents.latest.subscribe(() => this.soon(this.delayMs));
    this.store.watch(() => {
      this.mustLook = true;
      this.soon(0);
    });
    this.soon(0);
  }

  /** Ends a clash. Taking their version is an edit like any other, so it can be undone. */
  settle(path: string, keep: 'mine' | 'theirs'): void {
    const theirs = this.theirs.get(path);
    if (!theirs) return;
    this.theirs.delete(path);
    this.saved.set(path, theirs);
    if (keep === 'theirs')
      this.documents.change(new Map([[path, theirs.content]]), 'taking the other version');
    this.soon(0);
  }

  /** The files as they are now, each with the line ends that it is saved with. */
  files(): Map<string, Uint8Array> {
    const all = [...this.documents.files];
    return new Map(all.map(([path, content]) => [path, bytesOf(content, this.savedAt(path).form)]));
  }

  /** Resolves when all that can be done now is done. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.work = this.work.then(() => this.sync());
    return this.work;
  }

  private soon(delayMs: number): void {
    this.report();
    this.timer ??= setTimeout(() => this.flush(), delayMs);
  }

  private async sync(): Promise<void> {
    const failures: string[] = [];
    const attempt = (step: Promise<void>) => step.catch((error) => failures.push(reasonFor(error)));
    if (this.mustLook) await attempt(this.pull());
    // Pictures go first, so that no saved text names one that is not there.
    const paths = this.unsaved().sort((a, b) => Number(isText(a)) - Number(isText(b)));
    for (const path of paths) if (!this.theirs.has(path)) await attempt(this.push(path));
    [this.failure] = failures;
    this.report();
    if (this.failure === undefined) return;
    this.mustLook = true;
    setTimeout(() => this.soon(0), RETRY_MS);
  }

  private async pull(): Promise<void> {
    this.mustLook = false;
    const tags = await this.store.list();
    const isNews = (path: string) => tags.get(path) !== (this.theirs.get(path) ?? this.savedAt(path)).tag;
    const paths = [...new Set([...tags.keys(), ...this.saved.keys()])].filter(isNews);
    this.receive(await Promise.all(paths.map((path) => this.fetch(path))));
  }

  private async fetch(path: string): Promise<[string, Saved]> {
    return [path, savedFrom(path, await this.store.read(path))];
  }

  private receive(files: [string, Saved][]): void {
    const adopted: Changes = new Map();
    for (const [path, theirs] of files) {
      const [mine, before] = [this.documents.files.get(path), this.savedAt(path)];
      const isEdited = mine !== before.content || this.theirs.has(path);
      if (theirs.tag === before.tag && !this.theirs.has(path)) continue;
      if (isEdited && this.wasSent(path, theirs)) this.saved.set(path, theirs);
      else if (isEdited && mine !== theirs.content) this.theirs.set(path, theirs);
      else {
        this.theirs.delete(path);
        this.saved.set(path, theirs);
        if (mine !== theirs.content) adopted.set(path, theirs.content);
      }
    }
    if (adopted.size > 0) this.documents.adopt(adopted);
  }

  private async push(path: string): Promise<void> {
    const [content, saved] = [this.documents.files.get(path), this.savedAt(path)];
    if (typeof content === 'string') this.sent.set(path, digest(content));
    const bytes = content === undefined ? undefined : bytesOf(content, saved.form);
    const result = await this.store.write(path, bytes, saved.tag);
    this.sent.delete(path);
    if (result === 'changed') this.receive([await this.fetch(path)]);
    else this.saved.set(path, { ...saved, tag: result.tag, content });
  }

  private wasSent(path: string, { content }: Saved): boolean {
    return this.sent.has(path) && content !== undefined && digest(content) === this.sent.get(path);
  }

  private savedAt(path: string): Saved {
    return this.saved.get(path) ?? NO_FILE;
  }

  private unsaved(): string[] {
    const paths = new Set([...this.documents.files.keys(), ...this.saved.keys()]);
    return [...paths].filter((path) => this.documents.files.get(path) !== this.savedAt(path).content);
  }

  private report(): void {
    const unsaved = this.unsaved();
    const entries = unsaved.flatMap((path) => {
      const text = this.documents.text(path);
      // After a reload, a clash must be a clash again, and no version has this name.
      const base = this.theirs.has(path) ? 'unsettled' : this.savedAt(path).tag;
      return text === undefined ? [] : [[path, { base, sent: this.sent.get(path), text }] as const];
    });
    this.journal.keep(new Map(entries));
    this.state.set({
      isSaved: unsaved.length === 0,
      clashes: [...this.theirs.keys()],
      failure: this.failure,
    });
  }
}

/** A browser's own words for these are a programmer's, or none at all. */
function reasonFor(error: Error): string {
  if (error.name === 'QuotaExceededError') return 'There is no room left to save in.';
  if (error.name === 'NotAllowedError') return 'The browser no longer lets this page use the folder.';
  return inWords(error);
}

function savedFrom(path: string, stored: Stored | undefined): Saved {
  if (!stored || !isText(path)) return { tag: stored?.tag, content: stored?.bytes };
  const form = new FileText(stored.bytes);
  return { tag: stored.tag, content: form.text.replace(/^\ufeff/, '').replace(/\r\r\n|\r\n?/g, '\n'), form };
}

function bytesOf(content: Content, form: FileText | undefined): Uint8Array {
  if (typeof content !== 'string') return content;
  const mark = form?.text.startsWith('\ufeff') ? '\ufeff' : '';
  return new TextEncoder().encode(mark + (form?.withOwnLineEnds(content) ?? content));
}
