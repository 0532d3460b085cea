// Diagnostics for people: what is wrong, the marked source line, related places, the fix and the play.
import picocolors from 'picocolors';
import type { Diagnostic, Span } from '../diagnostic.js';
import { forOneLine } from './escape.js';
import { excerpt } from './excerpt.js';
import { displayWidth } from './width.js';

const PLAY_COLUMNS = 90;
const SEVERITY_COLOURS = { error: 'red', warning: 'yellow', note: 'cyan' } as const;

export type Colours = ReturnType<typeof picocolors.createColors>;

export function colours(enabled: boolean): Colours {
  return picocolors.createColors(enabled);
}

/** Each diagnostic is followed by an empty line. `texts` holds the sources, by the `file` of their spans. */
export function renderDiagnostics(
  diagnostics: readonly Diagnostic[],
  texts: ReadonlyMap<string, string>,
  options: { colour?: boolean } = {},
): string {
  const renderer = new Renderer(texts, colours(options.colour ?? false));
  return diagnostics.map((one) => `${renderer.lines(one).join('\n')}\n\n`).join('');
}

/** `cards/dock.md:12:7`, which terminals and editors turn into a link. */
export function placeOf({ file, line, column }: Span): string {
  return `${forOneLine(file)}:${line}:${column}`;
}

/** The hint, or else what the automatic fix would do. */
export function adviceOf(diagnostic: Diagnostic): string | undefined {
  return diagnostic.hint ?? diagnostic.fix?.title;
}

class Renderer {
  private readonly linesByFile = new Map<string, string[]>();

  constructor(
    private readonly texts: ReadonlyMap<string, string>,
    private readonly colours: Colours,
  ) {}

  lines(diagnostic: Diagnostic): string[] {
    const { bold, dim, blue } = this.colours;
    const { severity, message, code, related = [], play, carried } = diagnostic;
    const paint = this.colours[SEVERITY_COLOURS[severity]];
    const gutter = Math.max(...[diagnostic, ...related].map(({ line }) => String(line).length));
    const advice = adviceOf(diagnostic);
    return [
      `${bold(paint(`${severity}:`))} ${bold(forOneLine(message))} ${dim(`[${code}]`)}`,
      `  at ${placeOf(diagnostic)}`,
      ...this.source(diagnostic, gutter, (width) => paint('^'.repeat(width))),
      ...related.flatMap((place) => [
        `  see ${placeOf(place)}: ${forOneLine(place.message)}`,
        ...this.source(place, gutter, (width) => blue('-'.repeat(width))),
      ]),
      ...(advice ? [`  ${bold('hint:')} ${forOneLine(advice)}`] : []),
      ...(carried?.length ? [`  ${bold('carried:')} ${forOneLine(carried.join(', '))}`] : []),
      ...(play ? [`  ${bold('play:')} ${playLines(play).join('\n        ')}`] : []),
    ];
  }

  private source(span: Span, gutter: number, mark: (width: number) => string): string[] {
    const line = this.linesOf(span.file)[span.line - 1];
    if (!line?.trim()) return [];
    const { text, indent, width } = excerpt(line, span);
    const margin = (label: string) => this.colours.dim(`    ${label.padStart(gutter)} |`);
    return [`${margin(String(span.line))} ${text}`, `${margin('')} ${' '.repeat(indent)}${mark(width)}`];
  }

  private linesOf(file: string): string[] {
    const lines = this.linesByFile.get(file) ?? this.texts.get(file)?.split('\n') ?? [];
    this.linesByFile.set(file, lines);
    return lines;
  }
}

/** The moves of a play, wrapped into lines. */
export function playLines(moves: string[]): string[] {
  if (moves.length === 0) return ['no move is needed'];
  const rows: string[] = [];
  let row = '';
  for (const move of moves.map(forOneLine)) {
    if (row && displayWidth(row + move) > PLAY_COLUMNS) {
      rows.push(`${row},`);
      row = '';
    }
    row = row ? `${row}, ${move}` : move;
  }
  return [...rows, row];
}
