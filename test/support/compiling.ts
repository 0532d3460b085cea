import { join } from 'node:path';
import { ROOT, readTree } from './cli.js';
import { card, compileFiles, PLAIN_CASE } from './sources.js';

export const FORMAT_1 = join(ROOT, 'test/fixtures/format-1');

/** A pack that uses every key of the format. */
export const everyKey = () => readTree(join(FORMAT_1, 'sources'));

export const HALL = card('The hall', 'deck: 1');

/** A plain case, and this Markdown after its first card. */
export const withCards = (markdown) => ({ 'case.yaml': PLAIN_CASE, 'cards.md': HALL + markdown });

/** A plain case, and a second card with these keys. */
export const withKeys = (keys) => withCards(card('The desk', keys));

/** A plain case with more settings. */
export const withSettings = (keys, markdown = '') => ({
  'case.yaml': `${PLAIN_CASE}${keys}\n`,
  'cards.md': HALL + markdown,
});

/** Each diagnostic, with `marked`: the source text that it points at, up to the end of the line. */
export function findingsIn(files) {
  const { diagnostics, texts } = compileFiles(files);
  return diagnostics.map((one) => {
    const line = texts.get(one.file)?.split('\n')[one.line - 1] ?? '';
    const end = one.endLine === one.line ? one.endColumn - 1 : undefined;
    return { ...one, marked: line.slice(one.column - 1, end) };
  });
}

/** The files after the edit that a diagnostic offers. */
export function fixed(files, { span, text }) {
  const lines = files[span.file].split('\n');
  const offset = (line, column) =>
    lines.slice(0, line - 1).reduce((sum, one) => sum + one.length + 1, column - 1);
  const before = files[span.file].slice(0, offset(span.line, span.column));
  const after = files[span.file].slice(offset(span.endLine, span.endColumn));
  return { ...files, [span.file]: before + text + after };
}
