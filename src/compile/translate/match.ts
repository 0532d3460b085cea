// Finds each text's entry in a PO file that may be older than the case.
import { distance } from 'fastest-levenshtein';
import type { PoEntry } from '../../parse/po.js';
import { identityOf } from './catalogue.js';
import type { Text } from './texts.js';

export type Status = 'translated' | 'stale' | 'missing';

export interface Match {
  text: Text;
  entry: PoEntry | undefined;
  status: Status;
}

/** The search for a similar text compares every pair that is left, so it is bounded, in characters squared. */
const MOST_COMPARING = 2e9;

export class Matches {
  readonly all: Match[];
  /** Entries that no text has any use for. */
  readonly unused: Set<PoEntry>;
  private readonly found = new Map<Text, PoEntry>();
  private readonly byIdentity: Map<string, Match>;

  constructor(
    private readonly texts: Text[],
    entries: PoEntry[],
  ) {
    this.unused = new Set(entries.filter((entry) => entry.id.text !== ''));
    this.pair(identityOf);
    // An empty entry has nothing to hand on.
    for (const entry of this.unused) if (entry.translation.text === '') this.unused.delete(entry);
    // A card that was renamed or moved, or a question that another has pushed down, still reads the same.
    this.pair(({ key, source }) => `${fieldOf(key)} ${source}`);
    this.pairByKey();
    this.pairSimilar();
    this.pairByKey();
    this.all = texts.map((text) => ({
      text,
      entry: this.found.get(text),
      status: statusOf(text, this.found.get(text)),
    }));
    this.byIdentity = new Map(this.all.map((match) => [identityOf(match.text), match]));
  }

  /** The entry of a text, if its translation can be shown. One that is out of date may give a wrong clue. */
  usable(text: Pick<Text, 'key' | 'source'>): PoEntry | undefined {
    const match = this.byIdentity.get(identityOf(text));
    return match?.status === 'translated' ? match.entry : undefined;
  }

  private left(): Text[] {
    return this.texts.filter((text) => !this.found.has(text));
  }

  private claim(text: Text, entry: PoEntry): void {
    this.found.set(text, entry);
    this.unused.delete(entry);
  }

  /** Pairs the texts and entries that are left and alike, in order. */
  private pair(
    likeness: (one: Pick<Text, 'key' | 'source'>) => string,
    formerKey = (key: string) => key,
  ): void {
    const waiting = new Map<string, PoEntry[]>();
    for (const entry of [...this.unused].sort(
      (a, b) => Number(b.obsolete) - Number(a.obsolete) || b.id.at.start - a.id.at.start,
    )) {
      const alike = likeness({ key: entry.context, source: entry.id.text });
      if (!waiting.get(alike)?.push(entry)) waiting.set(alike, [entry]);
    }
    for (const text of this.left()) {
      const entry = waiting.get(likeness({ key: formerKey(text.key), source: text.source }))?.pop();
      if (entry) this.claim(text, entry);
    }
  }

  /** Pairs texts that have changed. Where one text of a card was found under another name, its others are there too. */
  private pairByKey(): void {
    const owners = new Map(
      [...this.found].map(([text, entry]) => [ownerOf(text.key), ownerOf(entry.context)]),
    );
    const formerKey = (key: string) =>
      (owners.get(ownerOf(key)) ?? ownerOf(key)) + key.slice(ownerOf(key).length);
    this.pair(({ key }) => key, formerKey);
  }

  private pairSimilar(): void {
    let work = 0;
    for (const text of this.left()) {
      if (text.kind === 'phrase' || text.kind === 'picture') continue;
      let [best, least] = [undefined as PoEntry | undefined, Math.floor(text.source.length * 0.4)];
      for (const entry of this.unused) {
        work += 1000;
        if (work > MOST_COMPARING) return;
        const old = entry.id.text;
        if (Math.abs(old.length - text.source.length) > least || fieldOf(entry.context) !== fieldOf(text.key))
          continue;
        work += old.length * text.source.length;
        const edits = distance(old, text.source);
        if (edits <= least) [best, least] = [entry, edits - 1];
      }
      if (best) this.claim(text, best);
    }
  }
}

/** `card/the-desk` for `card/the-desk/title`. A key that belongs to no such thing is its own owner. */
function ownerOf(key: string): string {
  return /^(?:[^/]+\/)?(?:card|deck|location|token|fact|question|rating)\/[^/]+(?=\/)/.exec(key)?.[0] ?? key;
}

/** What kind of text it is, whoever it belongs to: `title`, `option`, `district`, `words/and`. */
function fieldOf(key: string): string {
  const label = /^(?:side|district|hour|exit|picture|words\/.*)(?=\/|$)/.exec(key)?.[0];
  return label ?? key.replace(/\/\d+$/, '').replace(/^.*\//, '');
}

function statusOf(text: Text, entry: PoEntry | undefined): Status {
  if (!entry || entry.translation.text.trim() === '') return 'missing';
  if (!entry.flags.includes('fuzzy')) return entry.id.text === text.source ? 'translated' : 'stale';
  // A change that was taken back leaves the translation as good as it was.
  return entry.previous === text.source && entry.id.text !== text.source ? 'translated' : 'stale';
}
