import type { Span } from '../../../diagnostics/diagnostic.js';

interface ExcerptProps {
  text: string;
  /** What to mark. Of a span over several lines, only the first is. */
  span: Pick<Span, 'line'> & Partial<Span>;
  /** How many lines to show before and after. */
  around: number;
}

export function Excerpt({ text, span, around }: ExcerptProps) {
  const first = Math.max(1, span.line - around);
  const lines = text.split('\n').slice(first - 1, span.line + around);
  return (
    <pre class="excerpt">
      {lines.map((line, index) => (
        <span class={first + index === span.line ? 'line here' : 'line'}>
          <span class="line-number">{first + index}</span>
          <span>{first + index === span.line ? marked(line, span) : line}</span>
        </span>
      ))}
    </pre>
  );
}

function marked(line: string, span: ExcerptProps['span']) {
  if (span.column === undefined) return line;
  const from = span.column - 1;
  const to = span.endLine === span.line && span.endColumn ? span.endColumn - 1 : line.length;
  return [line.slice(0, from), <mark>{line.slice(from, to)}</mark>, line.slice(to)];
}
