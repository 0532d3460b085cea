import { compile } from '../../compile/compile.js';
import type { Compiled, Sources } from '../../compile/compiled.js';
import { join } from '../../compile/load/paths.js';
import { mappingIn } from '../../compile/schema/fields.js';
import type { Diagnostic } from '../../diagnostics/diagnostic.js';
import { spanOf } from '../../parse/source.js';
import type { Entry } from '../../parse/yaml/value.js';
import { writtenCardAt, writtenFile } from '../add-key.js';

/**
 * Compiles as if a `labyrinth` or `letters` that is empty or misshapen had not been written, since it
 * is about to be replaced. It is blanked with spaces, so every place stays true, and the texts are the real ones.
 */
export function compileToRewrite(sources: Sources): Compiled {
  const compiled = compile(sources);
  const errors = compiled.diagnostics.filter(
    ({ severity, code }) => severity === 'error' && code !== 'bad-labyrinth',
  );
  const blanked = new Map<string, string>();
  for (const entry of errors.flatMap((error) => entryAt(error, compiled.texts) ?? [])) {
    const { source, start } = entry.key;
    const text = blanked.get(source.file) ?? source.text;
    const end = endOf(entry);
    blanked.set(
      source.file,
      text.slice(0, start) + text.slice(start, end).replace(/[^\n]/g, ' ') + text.slice(end),
    );
  }
  if (blanked.size === 0) return compiled;
  const read = (path: string) => blanked.get(join(sources.root, path)) ?? sources.read(path);
  return { ...compile({ ...sources, read }), texts: compiled.texts };
}

/** An empty value ends at its colon, so a comment after it is no part of it. */
export function endOf({ key, value }: Entry): number {
  const { text } = key.source;
  const afterColon = text.indexOf(':', key.end) + 1;
  const typed = text.slice(afterColon, value.end).trimEnd();
  return /^\s*#.*$/.test(typed) ? afterColon : afterColon + typed.length;
}

function entryAt({ file, line }: Diagnostic, texts: Compiled['texts']): Entry | undefined {
  const written = writtenFile(texts, file);
  const entry = /\.md$/i.test(file)
    ? writtenCardAt(written, line)?.keys.entries.get('letters')
    : mappingIn(written.settings('case') ?? undefined, 'accusation')?.entries.get('labyrinth');
  const span = entry && spanOf(entry.key.source.place(entry.key.start, endOf(entry)));
  return span && span.line <= line && line <= span.endLine ? entry : undefined;
}
