// A card file as titles, keys and texts that can be changed one by one. Comments and layout stay.
import { decodeSource } from '../parse/decode.js';
import { Findings } from '../parse/findings.js';
import { parseCardFile, type WrittenCard } from '../parse/markdown/card-file.js';
import { spanOf } from '../parse/source.js';
import { type Edit, FileText } from './file-text.js';
import { isSameYaml, keyIn, readYaml, rewriteYaml, type YamlKeys } from './yaml-text.js';

export interface CardParts {
  /** As typed after `## `. */
  title: string;
  /** In a change, only the keys to set, and those to remove as undefined. */
  keys: YamlKeys;
  /** Its Markdown, without the blank lines round it. */
  text: string;
}

/** Lines of the file, from 0. The end is exclusive. */
interface Lines {
  from: number;
  to: number;
}

export interface TypedCard extends Omit<CardParts, 'keys'> {
  /** Its own, without the file's defaults. Undefined while they have an error, and cannot be changed. */
  keys: YamlKeys | undefined;
  /** Of its title, from 1. */
  line: number;
  layout: { all: Lines; keys: Lines | undefined; text: Lines };
}

const FENCE = /^ {0,3}(`{3,}|~{3,})/;

export class CardsText {
  readonly cards: TypedCard[];
  /** The front matter. */
  readonly defaults: YamlKeys;
  private readonly lines: string[];

  constructor(
    private readonly file: string,
    private readonly content: string | Uint8Array,
  ) {
    const findings = new Findings();
    const { source, readable } = decodeSource(file, content, findings);
    const written = readable ? parseCardFile(source, findings).cards : [];
    this.lines = source.typed.split('\n');
    this.cards = written.map((card, index) => this.typedCard(card, written[index + 1]));
    this.defaults = readYaml(/^\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)/ms.exec(this.notes())?.[1] ?? '') ?? {};
  }

  /** None if the card says so already. Edits of different cards can be applied together. */
  change(card: TypedCard, { title, keys, text }: Partial<CardParts>): Edit[] {
    const { all, keys: block, text: body } = card.layout;
    const wanted = card.keys && keys && withKeys(card.keys, keys);
    const hasNewKeys = wanted && !isSameYaml(wanted, card.keys);
    const hasNewText = text !== undefined && asBody(text) !== asBody(card.text);
    const head = this.slice({ from: all.from, to: body.from });
    if (hasNewKeys && block) {
      const yaml = rewriteYaml(
        this.slice(block)
          .map((line) => `${line}\n`)
          .join(''),
        wanted,
      );
      const [first, count] = [block.from - all.from, block.to - block.from];
      if (yaml.trim() !== '') head.splice(first, count, ...yaml.split('\n').slice(0, -1));
      else if (head[first - 2] === '') head.splice(first - 2, count + 3);
      else head.splice(first - 1, count + 2);
    } else if (hasNewKeys) head.splice(1, 0, ...blockOf(wanted));
    if (title !== undefined && title.trim() !== card.title) head[0] = headingOf(title);
    const gap = hasNewText && card.text === '' ? [''] : [];
    if (hasNewText && asBody(text) === '' && head.at(-1) === '') head.pop();
    const lines = hasNewText ? [...gap, ...linesOf(asBody(text))] : this.slice(body);
    return this.replace({ from: all.from, to: body.to }, [...head, ...lines]);
  }

  /** In front of `next`, or else at the end of the file. */
  add({ title, keys, text }: CardParts, next?: TypedCard): Edit {
    const body = linesOf(asBody(text));
    const card = [headingOf(title), ...blockOf(keys), ...(body.length > 0 ? ['', ...body] : []), ''];
    if (next) {
      const span = { file: this.file, line: next.line, column: 1, endLine: next.line, endColumn: 1 };
      return { span, text: `${card.join('\n')}\n` };
    }
    const last = this.lines.at(-1) ?? '';
    const isSpaced = last === '' && (this.lines.at(-2) ?? '') === '';
    const gap = isSpaced ? '' : last === '' ? '\n' : '\n\n';
    const end = { line: this.lines.length, column: last.length + 1 };
    return {
      span: { file: this.file, ...end, endLine: end.line, endColumn: end.column },
      text: gap + card.join('\n'),
    };
  }

  remove(card: TypedCard): Edit[] {
    const { from, to } = card.layout.all;
    const isLast = to === this.lines.length && from > 0;
    return this.replace(
      { from: isLast && this.lines[from - 1] === '' ? from - 1 : from, to },
      isLast ? [''] : [],
    );
  }

  swap(first: TypedCard, second: TypedCard): Edit[] {
    const [a, b] = [filledLinesOf(first), filledLinesOf(second)];
    return [...this.replace(a, this.slice(b)), ...this.replace(b, this.slice(a))];
  }

  /** The file after the edits, with its own line ends. */
  edited(edits: Edit[]): string {
    return new FileText(this.content).edited(edits);
  }

  private notes(): string {
    const notes = this.slice({ from: 0, to: this.cards[0]?.layout.all.from ?? this.lines.length }).join('\n');
    return notes.trimStart().startsWith('---') ? notes : '';
  }

  private typedCard({ extent, title, keys }: WrittenCard, next: WrittenCard | undefined): TypedCard {
    const { lines } = this;
    const all = { from: spanOf(extent).line - 1, to: next ? spanOf(next.extent).line - 1 : lines.length };
    const block = keys.start > title.start ? this.blockIn(all) : undefined;
    const afterHead = Math.min(all.to, block ? block.to + 1 : all.from + 1);
    const text = { from: afterHead, to: all.to };
    while (text.to > text.from && lines[text.to - 1]?.trim() === '') text.to--;
    while (text.from < text.to && lines[text.from]?.trim() === '') text.from++;
    return {
      title: (lines[all.from] ?? '').replace(/^[^#]*##/, '').trim(),
      keys: block ? readYaml(`${this.slice(block).join('\n')}\n`) : {},
      text: this.slice(text).join('\n'),
      line: all.from + 1,
      layout: { all, keys: block, text },
    };
  }

  /** The lines inside the first fence. */
  private blockIn(card: Lines): Lines {
    const lines = this.slice(card);
    const opening = lines.findIndex((line) => FENCE.test(line));
    const fence = FENCE.exec(lines[opening] ?? '')?.[1] ?? '```';
    const closing = lines.findIndex((line, at) => at > opening && FENCE.exec(line)?.[1]?.startsWith(fence));
    return { from: card.from + opening + 1, to: closing < 0 ? card.to : card.from + closing };
  }

  private slice({ from, to }: Lines): string[] {
    return this.lines.slice(from, to);
  }

  /** Leaves out the lines that are the same at either end. */
  private replace({ from, to }: Lines, wanted: string[]): Edit[] {
    const lines = [...wanted];
    let [first, end] = [from, to];
    for (; first < end - 1 && lines.length > 1 && lines[0] === this.lines[first]; first++) lines.shift();
    for (; first < end - 1 && lines.length > 1 && lines.at(-1) === this.lines[end - 1]; end--) lines.pop();
    const text = lines.join('\n');
    if (lines.length > 0 && text === this.slice({ from: first, to: end }).join('\n')) return [];
    const isGone = lines.length === 0 && end < this.lines.length;
    const [endLine, endColumn] = isGone ? [end + 1, 1] : [end, (this.lines[end - 1] ?? '').length + 1];
    return [{ span: { file: this.file, line: first + 1, column: 1, endLine, endColumn }, text }];
  }
}

/** `keys` with some set or removed, each under the spelling that it has already. */
export function withKeys(keys: YamlKeys, changes: YamlKeys): YamlKeys {
  const spelt = Object.entries(changes).map(([name, value]) => [keyIn(keys, name), value]);
  return { ...keys, ...Object.fromEntries(spelt) };
}

/** Without the blank lines at its end. */
function filledLinesOf({ layout }: TypedCard): Lines {
  return { from: layout.all.from, to: layout.text.to };
}

function headingOf(title: string): string {
  return `## ${title.replace(/\s+/g, ' ').trim()}`;
}

function blockOf(keys: YamlKeys): string[] {
  const yaml = rewriteYaml('', keys);
  return yaml === '' ? [] : ['', '```yaml', ...yaml.split('\n').slice(0, -1), '```'];
}

/** A line of the text must not start another card. */
function asBody(text: string): string {
  let isInFence = false;
  const lines = text
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split(/\r\n?|\n/);
  const escaped = lines.map((line) => {
    if (FENCE.test(line)) isInFence = !isInFence;
    return isInFence ? line : line.replace(/^( {0,3})(?=##(?:\s|$))/, '$1\\');
  });
  return escaped.join('\n');
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.split('\n');
}
