// Checks that each folder of src/ imports only from those before it, and that the core does no I/O.
// Usage: node scripts/check-layers.mjs [FOLDER]
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ts } from 'ts-morph';

const LAYERS = [
  'model',
  'diagnostics',
  'runtime',
  'parse',
  'compile',
  'prove',
  'check',
  'labyrinth',
  'insight',
  'edit',
  'output',
  'workspace',
  'host',
  'apps',
];

/** These ship to browsers with no dependency, so they may use only the folders named. */
const SELF_CONTAINED = new Map([
  ['model', ['model']],
  ['runtime', ['model', 'runtime']],
]);

const EDGES = new Set(['host', 'apps']);
const INPUT_OUTPUT = /^(node:)?(fs|child_process|https?|net|readline|tty|process|console)(\/|$)/;
const NODE_GLOBALS = new Set(['process', 'Buffer', 'require', '__dirname']);

/** The library's entry point stands where `host` does: it reads folders, but knows no front end. */
function layerOf(path) {
  if (/^index\.[jt]s$/.test(path)) return 'host';
  return path.split('/')[0];
}

function importFault(file, specifier) {
  const layer = layerOf(file);
  const allowed = SELF_CONTAINED.get(layer);
  if (!specifier.startsWith('.')) {
    if (allowed) return `${layer} may use nothing from ${isBuiltin(specifier) ? 'Node' : 'npm'}`;
    return INPUT_OUTPUT.test(specifier) && !EDGES.has(layer)
      ? `${layer} may do no input or output`
      : undefined;
  }
  const target = layerOf(posix.join(posix.dirname(file), specifier));
  if (allowed)
    return allowed.includes(target) ? undefined : `${layer} may import only from ${allowed.join(' and ')}`;
  return LAYERS.indexOf(target) > LAYERS.indexOf(layer) ? `${target} comes after ${layer}` : undefined;
}

function nodeGlobalsIn(file, text) {
  const found = new Set();
  const visit = (node) => {
    if (ts.isIdentifier(node) && NODE_GLOBALS.has(node.text) && node.parent.name !== node)
      found.add(node.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  return found;
}

function* faultsIn(file, text) {
  const layer = layerOf(file);
  if (!LAYERS.includes(layer)) return yield `${file}: "${layer}" has no place in the order of folders`;
  for (const { fileName } of ts.preProcessFile(text, true, true).importedFiles) {
    const fault = importFault(file, fileName);
    if (fault) yield `${file} imports ${fileName}: ${fault}`;
  }
  if (!SELF_CONTAINED.has(layer)) return;
  for (const name of nodeGlobalsIn(file, text))
    yield `${file} uses ${name}: ${layer} may use nothing from Node`;
}

const root = process.argv[2] ?? fileURLToPath(new URL('../src', import.meta.url));
const files = readdirSync(root, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file) && !file.includes('/generated/'))
  .sort();
const faults = files.flatMap((file) => [...faultsIn(file, readFileSync(join(root, file), 'utf8'))]);
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
else console.log(`${files.length} files import only in the order: ${LAYERS.join(', ')}.`);
