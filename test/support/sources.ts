import { compile } from '../../src/compile/compile.js';
import { sourcesFrom } from '../../src/compile/load/in-memory.js';

export const PLAIN_CASE = 'format: 1\nid: example\ntitle: Example\nstart:\n  open: 1\n';

/** Compiles files given by path. Without a `case.yaml` or `pack.yaml`, a plain case that opens deck 1 is added. */
export function compileFiles(files: Record<string, string | Uint8Array>) {
  return compile(sourcesFrom(withSettings(files)));
}

export function withSettings(files: Record<string, string | Uint8Array>) {
  const hasSettings = Object.keys(files).some((path) => /^(case|pack)\.ya?ml$/i.test(path));
  return hasSettings ? files : { 'case.yaml': PLAIN_CASE, ...files };
}

/** The model of the first case. Throws if the sources have errors. */
export function compileCase(files: Record<string, string | Uint8Array>) {
  const { bundle, diagnostics } = compileFiles(files);
  const [model] = bundle?.cases ?? [];
  if (!model) throw new Error(diagnostics.map((one) => `${one.file}:${one.line}: ${one.message}`).join('\n'));
  return model;
}

/** A card as Markdown, with its keys given as lines of YAML. */
export function card(title: string, keys = '', text = 'Some text.') {
  const block = keys === '' ? '' : `\`\`\`yaml\n${keys}\n\`\`\`\n\n`;
  return `## ${title}\n\n${block}${text}\n\n`;
}
