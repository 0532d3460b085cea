// Writes gettext's PO files.

export interface NewEntry {
  context?: string;
  id: string;
  translation: string;
  /** The translator's own. */
  comments?: string[];
  /** Ours, for the translator. */
  notes?: string[];
  reference?: string | undefined;
  flags?: string[];
  previous?: string | undefined;
}

export function writePo(entries: NewEntry[]): string {
  return entries.map((entry) => `${linesOf(entry).join('\n')}\n`).join('\n');
}

function linesOf({
  context,
  id,
  translation,
  comments = [],
  notes = [],
  reference,
  flags = [],
  previous,
}: NewEntry): string[] {
  const comment = (mark: string) => (text: string) =>
    `${mark} ${text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')}`.trimEnd();
  return [
    ...comments.map(comment('#')),
    ...notes.map(comment('#.')),
    ...(reference === undefined ? [] : [comment('#:')(reference)]),
    ...(flags.length === 0 ? [] : [`#, ${flags.join(', ')}`]),
    ...(previous === undefined ? [] : keyword('msgid', previous).map((line) => `#| ${line}`)),
    ...(context === undefined ? [] : keyword('msgctxt', context)),
    ...keyword('msgid', id),
    ...keyword('msgstr', translation),
  ];
}

/** Each line of a text gets a line of the file, and none is wrapped, so that a change shows as one line. */
function keyword(name: string, text: string): string[] {
  const lines = text.split(/(?<=\n)/).map(inQuotes);
  return lines.length > 1 ? [`${name} ""`, ...lines] : [`${name} ${lines[0] ?? '""'}`];
}

function inQuotes(text: string): string {
  const escaped = text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\t', '\\t');
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what must not stand in the file
  return `"${escaped.replace(/[\0-\x1f\x7f]/g, (control) => `\\${control.charCodeAt(0).toString(8).padStart(3, '0')}`)}"`;
}
