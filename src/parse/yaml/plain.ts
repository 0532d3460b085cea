// A short cut for the YAML that most cases are written in, which spares starting the yaml library.
// It gives up at anything else, mistakes included. A property test holds it to the library's results.
import { LIMITS } from '../limits.js';
import { type Place, type Source, textAt } from '../source.js';
import { type List, type Mapping, mappingAt, type Scalar, scalarAt, type Value } from './value.js';

const GIVE_UP = Symbol('not plain');
const UNUSUAL = /[^\n -~\xa1-\u2027\u2030-\ufdcf]|[^\S\n ]/;
const SKIPPED = /(?: *(?:#.*)?\n)*( *)(?:#.*$)?/y;
const KEY = /([\w\xc0-\ufdcf](?:[\w\xc0-\ufdcf' -]{0,100}[\w\xc0-\ufdcf])?):(?: +|(?=\n|$))/y;
const DASH = /- +/y;
const LINE_END = /(?: +#.*)?(?:\n|$)/y;
const QUOTED = /"([^"\\\n]*)"|'([^'\n]*)'/y;
const PLAIN = /(?:-\d|[^-?:,[\]{}#&*!|>'"%@`\s])(?:[^\n :]| +(?=[^\s#])|:(?=\S))*/y;
const PLAIN_IN_FLOW = /(?:-\d|[^-?:,[\]{}#&*!|>'"%@`\s])(?:[^\n :,[\]{}]| +(?=[^\s#:,[\]{}]))*/y;
const BLOCK_HEADER = /([|>])(-?)\n/y;
const SPACES = / */y;

export function parsePlainYaml(at: Place): Mapping | undefined {
  const text = textAt(at);
  if (UNUSUAL.test(text)) return undefined;
  try {
    return new Reader(at.source, at.start, text).document();
  } catch (thrown) {
    if (thrown === GIVE_UP) return undefined;
    throw thrown;
  }
}

class Reader {
  private at = 0;
  /** Of the line that is next to be read; -1 at the end. */
  private indent = 0;

  constructor(
    private readonly source: Source,
    private readonly base: number,
    private readonly text: string,
  ) {}

  document(): Mapping {
    this.nextLine();
    if (this.indent !== 0) throw GIVE_UP;
    return this.mapping(1);
  }

  private mapping(depth: number): Mapping {
    const { indent } = this;
    const mapping = mappingAt(this.placeFrom(this.at));
    while (this.indent === indent) {
      const key = this.key(mapping, depth);
      const value = this.sees(/#|\n|$/y) ? this.below(indent, depth + 1) : this.inline(indent, depth + 1);
      mapping.entries.set(key.text, { key, value });
      mapping.end = value.end;
    }
    if (this.indent > indent) throw GIVE_UP;
    return mapping;
  }

  private key(mapping: Mapping, depth: number): Scalar {
    const start = this.base + this.at;
    const name = this.match(KEY)?.[1];
    if (name === undefined || mapping.entries.has(name) || depth > LIMITS.yamlNesting.most / 2) throw GIVE_UP;
    return scalarAt(this.source.place(start, start + name.length), name);
  }

  /** The list or mapping on the lines under a key. A list may start in the key's own column. */
  private below(indent: number, depth: number): Value {
    this.nextLine();
    if (this.indent >= indent && this.sees(DASH)) return this.list(depth);
    if (this.indent <= indent) throw GIVE_UP;
    return this.mapping(depth);
  }

  private list(depth: number): List {
    const { indent } = this;
    const list: List = { type: 'list', ...this.placeFrom(this.at), items: [] };
    while (this.indent === indent && this.sees(DASH)) {
      this.indent += this.match(DASH)?.[0].length ?? 0;
      const item = this.sees(KEY) ? this.mapping(depth + 1) : this.inline(indent, depth + 1);
      list.items.push(item);
      list.end = item.end;
    }
    if (this.indent > indent) throw GIVE_UP;
    return list;
  }

  /** A value that starts on the line of its key or dash, which stands in column `indent`. */
  private inline(indent: number, depth: number): Value {
    if (this.sees(BLOCK_HEADER)) return this.blockText(indent);
    const value = this.sees(PLAIN) ? this.plainText(indent) : this.flow(depth);
    if (!this.match(LINE_END)) throw GIVE_UP;
    this.nextLine();
    return value;
  }

  private plainText(indent: number): Scalar {
    const start = this.at;
    let text = this.match(PLAIN)?.[0] ?? '';
    while (this.text.startsWith(`\n${' '.repeat(indent + 1)}`, this.at) && !this.sees(/\n *#/y)) {
      this.match(/\n */y);
      text += ` ${this.expect(PLAIN)[0]}`;
    }
    return scalarAt(this.placeFrom(start), text);
  }

  private blockText(indent: number): Scalar {
    const start = this.at;
    const [, style, strip] = this.expect(BLOCK_HEADER);
    const margin = this.match(SPACES)?.[0] ?? '';
    if (margin.length <= indent) throw GIVE_UP;
    this.at -= margin.length;
    const [body] = this.expect(new RegExp(`${margin}\\S.*(?:\\n+${margin}\\S.*)*(?=\\n)`, 'y'));
    const place = this.placeFrom(start);
    if (this.sees(new RegExp(`\\n+ {${indent + 1}}`, 'y'))) throw GIVE_UP;
    this.nextLine();
    const lines = body.slice(margin.length).replaceAll(`\n${margin}`, '\n');
    const text = style === '|' ? lines : lines.replace(/\n(\n*)/g, (_, blank: string) => blank || ' ');
    return scalarAt(place, strip ? text : `${text}\n`, false);
  }

  /** A quoted text, or a list or mapping in brackets, all on one line. */
  private flow(depth: number): Value {
    const start = this.at;
    if (depth > LIMITS.yamlNesting.most / 2) throw GIVE_UP;
    if (this.match(/\[ */y)) {
      const items: Value[] = [];
      do items.push(this.flow(depth + 1));
      while (this.match(/ *, */y));
      this.expect(/ *\]/y);
      return { type: 'list', ...this.placeFrom(start), items };
    }
    if (this.match(/\{ */y)) {
      const mapping = mappingAt(this.placeFrom(start));
      do {
        const key = this.key(mapping, depth);
        mapping.entries.set(key.text, { key, value: this.flow(depth + 1) });
      } while (this.match(/ *, */y));
      this.expect(/ *\}/y);
      return { ...mapping, end: this.base + this.at };
    }
    const quoted = this.match(QUOTED);
    const text = quoted ? (quoted[1] ?? quoted[2] ?? '') : this.expect(PLAIN_IN_FLOW)[0];
    return scalarAt(this.placeFrom(start), text, !quoted);
  }

  private nextLine(): void {
    const margin = this.match(SKIPPED)?.[1] ?? '';
    this.indent = this.at < this.text.length ? margin.length : -1;
  }

  private placeFrom(start: number): Place {
    return this.source.place(this.base + start, this.base + this.at);
  }

  private sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private expect(pattern: RegExp): RegExpExecArray {
    const match = this.match(pattern);
    if (!match) throw GIVE_UP;
    return match;
  }
}
