// All that a page that edits has beyond one that only reads.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { inWords, Remote } from '../../../../host/browser/calls.js';
import type { Store } from '../../../../workspace/store.js';
import type { Engine, News, Opening, Outline } from '../../engine/engine.js';
import { type Backend, ownAddress } from '../backend.js';
import { NOTHING_YET, receive } from '../live.js';
import { Watched } from '../watched.js';
import { Documents, difference } from './documents.js';
import { journalOf } from './journal.js';
import { Saver } from './saver.js';

export interface Cursor {
  file: string;
  line: number;
  column?: number;
  /** Set by a click elsewhere on the page, so the source has yet to go there. */
  isWanted?: boolean;
}

export interface Home extends Opening {
  store: Store;
  /** Where the files are saved. `nowhere` is a browser that refuses storage. */
  kept: 'browser' | 'folder' | 'nowhere';
  /** The absolute path of the folder, where that is known. */
  folder?: string;
  /** Whether there is a page with the designer's other cases. */
  hasShelf: boolean;
  onTitle?(title: string): void;
}

/** Other programs watch a folder, and should not see every key. */
const FOLDER_DELAY_MS = 300;

export class Editing implements Backend {
  readonly documents = new Documents();
  readonly saver: Saver;
  readonly engine = new Remote<Engine, News>('engine.js', (news) => this.hear(news));
  readonly live = new Watched(NOTHING_YET);
  readonly outlines = new Watched<Outline[]>([]);
  readonly marks = new Watched<Extract<News, { type: 'marks' }> | undefined>(undefined);
  readonly cursor = new Watched<Cursor>({ file: '', line: 1 });
  /** A few words on what just happened, or why it did not. */
  readonly remark = new Watched<{ text: string; isProblem?: boolean } | undefined>(undefined);
  private readonly pictures = new Map<string, string>();

  constructor(readonly home: Home) {
    const { store, kept } = home;
    this.saver = new Saver(
      this.documents,
      store,
      journalOf(store.id),
      kept === 'folder' ? FOLDER_DELAY_MS : 0,
    );
  }

  /** Rejects if the files cannot be read. */
  async start(): Promise<void> {
    await this.saver.start();
    const { only, outside, limit } = this.home;
    const { files, latest } = this.documents;
    const fail = (error: unknown) => this.live.set({ ...this.live.value, failure: inWords(error) });
    this.engine.call('open', { only, outside, limit }).catch(fail);
    this.engine.call('change', { changes: files, stamp: latest.value.stamp }).catch(fail);
    latest.subscribe((change) => this.engine.call('change', change).catch(fail));
    addEventListener('beforeunload', (event) => this.beforeLeaving(event));
    document.addEventListener('visibilitychange', () => this.saver.flush());
  }

  ask: Backend['ask'] = (query, signal) => this.engine.call('ask', query, signal);

  address: Backend['address'] = (path) => this.pictures.get(path) ?? ownAddress(path);

  reveal(place: Cursor): void {
    this.cursor.set({ file: place.file, line: place.line, column: place.column, isWanted: true });
  }

  /** Undoes or redoes a step, and shows where. */
  step(way: 'undo' | 'redo'): void {
    const label = this.documents.next(way);
    for (const [file, old] of this.documents.step(way) ?? []) {
      const now = this.documents.text(file);
      if (typeof old !== 'string' || now === undefined) continue;
      const { from, insert } = difference(old, now);
      const lines = now.slice(0, from + insert.length).split('\n');
      // Text that ends where the next card begins belongs to the card before.
      if (now.startsWith('## ', from + insert.length) && lines.length > 1) lines.pop();
      this.reveal({ file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 });
    }
    if (label) this.remark.set({ text: `${way === 'undo' ? 'Undid' : 'Redid'} ${label}.` });
  }

  /** Tells the designer if the edit is refused. */
  async attempt(edit: () => unknown): Promise<void> {
    try {
      await edit();
    } catch (error) {
      this.complain(error);
    }
  }

  /** Of a pack that is open for one case, the other files are only read. */
  maySave(file: string): boolean {
    return this.home.only === undefined || file.startsWith(`${this.home.only}/`);
  }

  complain(problem: unknown): void {
    this.remark.set({ text: inWords(problem), isProblem: true });
  }

  private beforeLeaving(event: Event): void {
    // A title is put into its file when the cursor leaves it.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    const { isSaved, failure, clashes } = this.saver.state.value;
    const isStuck = !isSaved && (failure !== undefined || clashes.length > 0);
    const isUnkept = this.home.kept === 'nowhere' && this.documents.next('undo') !== undefined;
    if (isStuck || isUnkept) event.preventDefault();
  }

  private hear(news: News): void {
    if (news.type === 'draft' && news.title && news.title !== this.live.value.draft?.title)
      this.home.onTitle?.(news.title);
    if (news.type === 'marks') this.marks.set(news);
    else if (news.type === 'outlines') this.outlines.set(news.outlines);
    else if (news.type !== 'pictures') this.live.set(receive(this.live.value, news));
    else {
      for (const [path, bytes] of news.pictures) {
        const type = path.endsWith('.svg') ? 'image/svg+xml' : 'application/octet-stream';
        this.pictures.set(path, URL.createObjectURL(new Blob([bytes as BlobPart], { type })));
      }
    }
  }
}

/** Undefined on a page that only reads. */
export const EditingContext = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error('This page only reads.');
  return editing;
}
