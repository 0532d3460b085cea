// Reads gettext's PO files. The libraries for it need Node, and do not say where an entry or a word stands.
import { type Findings, quote } from './findings.js';
import type { Place, Source } from './source.js';

/** A keyword's text, which may run over several lines, each in quotes. */
export interface PoString {
  text: string;
  /** From the keyword to the last quote. */
  at: Place;
}

export interface PoEntry {
  context: string;
  id: PoString;
  translation: PoString;
  /** The translator's own, without their `#`. */
  comments: string[];
  flags: string[];
  /** From `#| msgid`: the text that a fuzzy translation was made from. */
  previous?: string;
  /** It stands behind `#~`. */
  obsolete: boolean;
}

const QUOTED = /^"((?:[^"\\]|\\.)*)"$/;
const LINE = /^\s*(#~ *\|?|#\|)?\s*(msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)?\s*(.*)$/s;
const CHARACTER = /\\(?:[0-7]{1,3}|x[\da-fA-F]{1,2}|.)/gs;
const ESCAPES: Record<string, string> = {
  n: '\n',
  t: '\t',
  r: '',
  a: '',
  b: '',
  f: '',
  v: '',
  '"': '"',
  '\\': '\\',
};

/** The header is the entry with an empty id. Undefined after an error. */
export function parsePo(source: Source, findings: Findings): PoEntry[] | undefined {
  const reader = new PoReader(findings);
  let start = 0;
  for (const line of source.shown.split('\n')) {
    if (line !== '' && !reader.read(line, source.place(start, start + line.length))) return undefined;
    start += line.length + 1;
  }
  return reader.endEntry() ? reader.entries : undefined;
}

class PoReader {
  readonly entries: PoEntry[] = [];
  private strings = new Map<string, PoString>();
  private open: PoString | undefined;
  private about = { comments: [] as string[], flags: [] as string[], obsolete: false };

  constructor(private readonly findings: Findings) {}

  /** False after an error. */
  read(line: string, at: Place): boolean {
    const [, prefix = '', keyword, rest = ''] = LINE.exec(line) ?? [];
    const isComment = !keyword && !prefix && rest.startsWith('#');
    const startsEntry = isComment || (keyword !== undefined && !keyword.startsWith('msgstr'));
    if (startsEntry && this.strings.has('msgstr') && !this.endEntry()) return false;
    if (isComment) this.readComment(rest);
    if (isComment || (prefix && !keyword && rest === '')) return true;
    const [, inner] = QUOTED.exec(rest) ?? [];
    if (inner === undefined || (!keyword && !this.open))
      return prefix !== '' || this.refuseLine(at, keyword, rest);
    const text = inner.replace(CHARACTER, unescaped);
    if (keyword) {
      const name = (prefix.includes('|') ? 'previous ' : '') + keyword.replace('[0]', '');
      if (this.strings.has(name)) return this.refuse(at, `This entry has ${keyword} twice.`, SHAPE);
      this.open = { text, at };
      this.strings.set(name, this.open);
      this.about.obsolete ||= prefix.startsWith('#~');
    } else if (this.open)
      Object.assign(this.open, { text: this.open.text + text, at: { ...this.open.at, end: at.end } });
    return true;
  }

  endEntry(): boolean {
    const [id, translation] = [this.strings.get('msgid'), this.strings.get('msgstr')];
    const [context, previous] = [this.strings.get('msgctxt'), this.strings.get('previous msgid')];
    const first = context ?? id ?? translation;
    if (first && !(id && translation))
      return this.refuse(first.at, `This entry has no ${id ? 'msgstr' : 'msgid'}.`, SHAPE);
    if (id && translation) {
      this.entries.push({
        context: context?.text ?? '',
        id,
        translation,
        previous: previous?.text,
        ...this.about,
      });
    }
    [this.strings, this.open, this.about] = [
      new Map(),
      undefined,
      { comments: [], flags: [], obsolete: false },
    ];
    return true;
  }

  /** Notes for translators (`#.`) and references (`#:`) are ours, and are written anew each time. */
  private readComment(line: string): void {
    if (line.startsWith('#,')) this.about.flags.push(...(line.slice(2).match(/[^\s,]+/g) ?? []));
    else if (!/^#[.:]/.test(line)) this.about.comments.push(line.slice(1).replace(/^ /, ''));
  }

  private refuseLine(at: Place, keyword: string | undefined, rest: string): false {
    if (rest.startsWith('"') && rest.length > 1 && rest.endsWith('"') && (keyword || this.open)) {
      return this.refuse(
        at,
        'A quote inside this text ends it too early.',
        'Put a backslash before each quote inside it: \\".',
      );
    }
    const hint =
      'Put each line of a text between two straight quotes ("), and write a line end inside it as \\n.';
    return this.refuse(at, `${quote(rest)} is not a text in straight quotes after msgid or msgstr.`, hint);
  }

  private refuse(at: Place, message: string, hint: string): false {
    this.findings.report('bad-translation-file', at, message, { hint });
    return false;
  }
}

const SHAPE =
  'An entry is a line of msgctxt, one of msgid with the original, and one of msgstr with the translation.';

/** A backslash that gettext does not know stays, since it is most likely Markdown's. */
function unescaped(sequence: string): string {
  const code = sequence.slice(1);
  if (/^(?:[0-7]|x.)/.test(code))
    return String.fromCharCode(code[0] === 'x' ? Number(`0${code}`) : Number(`0o${code}`));
  return ESCAPES[code] ?? sequence;
}

/** Where stretches of a string's text were typed. */
export function locatorOf({ at }: PoString): (from: number, to: number) => Place {
  let spans: [start: number, end: number][] | undefined;
  return (from, to) => {
    spans ??= characterSpans(at);
    const start = spans[from]?.[0] ?? at.end - 1;
    return at.source.place(start, to > from ? (spans[to - 1]?.[1] ?? at.end - 1) : start);
  };
}

function characterSpans({ source, start, end }: Place): [number, number][] {
  const spans: [number, number][] = [];
  const pieces = new RegExp(`${CHARACTER.source}|.`, 'gs');
  for (const line of source.shown.slice(start, end).matchAll(/"(.*)"$/gm)) {
    for (const { 0: piece, index } of (line[1] ?? '').matchAll(pieces)) {
      const at = start + line.index + 1 + index;
      const { length } = piece.length > 1 ? unescaped(piece) : piece;
      for (let count = 0; count < length; count++) spans.push([at, at + piece.length]);
    }
  }
  return spans;
}
