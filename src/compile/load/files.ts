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

/** Give the same one to `compile` each time, and it parses only the files that have changed. */
export class CompileCache {
  /** @internal */
  files = new Map<string, SourceFile>();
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
    readonly content: string | Uint8Array | Error,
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
  settings(document: 'case' | 'pack'): Mapping | null {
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

  constructor(
    private readonly sources: Sources,
    private readonly cache?: CompileCache,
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

  read(path: string): string | Uint8Array | Error {
    try {
      return this.sources.read(this.stored.get(path) ?? path);
    } catch (error) {
      return error instanceof Error ? error : new Error(String(error));
    }
  }

  open(path: string): SourceFile {
    const name = this.nameOf(path);
    const content = this.read(path);
    const known = this.cache?.files.get(name);
    const isCurrent = known?.path === path && isSame(known.content, content);
    const file = isCurrent ? known : new SourceFile(path, name, content);
    this.opened.set(name, file);
    return file;
  }

  /** For an error about a file that is not read. */
  startOf(path: string) {
    return new Source(this.nameOf(path), '').place(0, 0);
  }
}

function isSame(a: SourceFile['content'], b: SourceFile['content']): boolean {
  if (a === b) return true;
  if (!(a instanceof Uint8Array && b instanceof Uint8Array) || a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}
