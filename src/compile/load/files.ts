// Reads and parses the files of one compilation, and remembers them for the next.

import { type Decoded, decodeSource } from '../../parse/decode.js';
import { Findings } from '../../parse/findings.js';
import { type CardFile, parseCardFile } from '../../parse/markdown/card-file.js';
import { composed } from '../../parse/names.js';
import { Source } from '../../parse/source.js';
import { type Mapping, mappingAt } from '../../parse/yaml/value.js';
import { parseYaml } from '../../parse/yaml/yaml.js';
import type { Sources } from '../compiled.js';
import { scalarIn } from '../schema/fields.js';
import { conform, spelt } from '../schema/schema.js';
import { join } from './paths.js';

export type Content = string | Uint8Array | Error;

/** What some step of a compilation has read, by path. */
export interface Reads {
  contents: Map<string, Content>;
  opened: string[];
}

export class SourceFile {
  readonly source: Source;
  findings = new Findings();
  private readonly readable: boolean;
  private parsedCards: CardFile | undefined;
  private parsedSettings: Mapping | null | undefined;

  constructor(
    readonly path: string,
    file: string,
    readonly content: Content,
  ) {
    const decoded =
      content instanceof Error ? this.unreadable(file, content) : decodeSource(file, content, this.findings);
    ({ source: this.source, readable: this.readable } = decoded);
  }

  cards(): CardFile {
    this.parsedCards ??= this.readable
      ? this.parseCards()
      : { defaults: mappingAt(this.source.place(0, 0)), cards: [], incomplete: true };
    return this.parsedCards;
  }

  /** Null if the file is of a newer format, of which nothing can be judged. */
  settings(document: 'case' | 'pack' | 'frozen'): Mapping | null {
    if (this.parsedSettings !== undefined) return this.parsedSettings;
    const whole = this.source.place(0, this.source.text.length);
    const keys = this.readable ? parseYaml(whole, this.findings) : mappingAt(whole, true);
    this.parsedSettings = this.isNewer(keys) ? null : conform(keys, document, this.findings);
    return this.parsedSettings;
  }

  private parseCards(): CardFile {
    const file = parseCardFile(this.source, this.findings);
    file.defaults = conform(file.defaults, 'card', this.findings);
    for (const card of file.cards) card.keys = conform(card.keys, 'card', this.findings);
    for (const name of ['id', 'was', 'number']) {
      const entry = file.defaults.entries.get(name);
      if (!entry || !file.defaults.entries.delete(name) || entry.value.type === 'broken') continue;
      this.findings.report(
        'misused-key',
        entry.key,
        `Front matter cannot give "${name}": each card needs its own.`,
        {
          hint: "Move it to the yaml block under the card's title.",
        },
      );
      this.findings.skip(entry.value);
    }
    return file;
  }

  private isNewer(keys: Mapping): boolean {
    const format = scalarIn(keys, spelt('format', [...keys.entries.keys()]) ?? 'format');
    if (!format || !/^\d+(?:\.\d+)*$/.test(format.text) || Number.parseFloat(format.text) <= 1) return false;
    this.findings = new Findings();
    this.findings.report(
      'newer-format',
      format,
      `This is format ${format.text}, but this Casewright reads only format 1.`,
      {
        hint: 'Install a newer Casewright. If the number is a slip, write "format: 1".',
      },
    );
    this.findings.blind = true;
    return true;
  }

  private unreadable(file: string, error: Error): Decoded {
    const source = new Source(file, '');
    this.findings.report(
      'unreadable-file',
      source.place(0, 0),
      `This file cannot be read: ${error.message}.`,
      {
        hint: 'Mend it, or move it out of the case.',
      },
    );
    this.findings.blind = true;
    return { source, readable: false };
  }
}

export class Files {
  /** With accents composed, as they are in the paths that designers type. */
  readonly paths: string[];
  readonly outside: string[];
  readonly opened = new Map<string, SourceFile>();
  private readonly stored: Map<string, string>;
  private readonly contents = new Map<string, Content>();
  private reads: Reads | undefined;

  constructor(
    private readonly sources: Sources,
    /** The files of the compilation before, by their names in spans. */
    private readonly known?: Map<string, SourceFile>,
  ) {
    this.stored = new Map(sources.paths.map((path) => [composed(path), path]));
    this.paths = [...this.stored.keys()];
    this.outside = sources.outside?.map(composed) ?? [];
  }

  has(path: string): boolean {
    return this.stored.has(path);
  }

  leadsOutside(path: string): boolean {
    return this.outside.some((link) => `${path}/`.startsWith(`${link}/`));
  }

  /** The path as it stands in spans. */
  nameOf(path: string): string {
    return join(this.sources.root, this.stored.get(path) ?? path);
  }

  read(path: string): Content {
    const content = this.contents.get(path) ?? this.readSource(path);
    this.contents.set(path, content);
    this.reads?.contents.set(path, content);
    return content;
  }

  /** Runs a step, and notes what it reads. */
  record<T>(step: () => T): { result: T; reads: Reads } {
    const reads: Reads = { contents: new Map(), opened: [] };
    this.reads = reads;
    const result = step();
    this.reads = undefined;
    return { result, reads };
  }

  /** Whether a step of an earlier compilation would read the same now. If so, its files count as opened. */
  repeat({ contents, opened }: Reads): boolean {
    if (![...contents].every(([path, content]) => isSame(content, this.read(path)))) return false;
    for (const path of opened) this.open(path);
    return true;
  }

  private readSource(path: string): Content {
    try {
      return this.sources.read(this.stored.get(path) ?? path);
    } catch (error) {
      return error instanceof Error ? error : new Error(String(error));
    }
  }

  open(path: string): SourceFile {
    const name = this.nameOf(path);
    const content = this.read(path);
    const known = this.known?.get(name);
    const isCurrent = known?.path === path && isSame(known.content, content);
    const file = isCurrent ? known : new SourceFile(path, name, content);
    this.opened.set(name, file);
    this.reads?.opened.push(path);
    return file;
  }

  /** For an error about a file that is not read. */
  startOf(path: string) {
    return new Source(this.nameOf(path), '').place(0, 0);
  }
}

function isSame(a: Content, b: Content): boolean {
  if (a === b) return true;
  if (!(a instanceof Uint8Array && b instanceof Uint8Array) || a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}
