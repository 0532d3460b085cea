// Checks that each folder of src/ imports only from those before it, that no imports form a circle, and
// that only the host and the programs that run on it touch Node.
// Usage: node scripts/check-layers.mjs [FOLDER]
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import Graph from 'graphology';
import { stronglyConnectedComponents } from 'graphology-components';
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

/** These ship to apps with no dependency, so they may use only the folders named. */
const SELF_CONTAINED = new Map([
  ['model', ['model']],
  ['runtime', ['model', 'runtime']],
]);

const ON_NODE = ['host/node/', 'apps/cli/', 'apps/lsp/', 'apps/studio/server/', 'index.ts'];
const NODE_PACKAGES = /^(chokidar|commander|@myriaddreamin\/typst-ts-node-compiler)$|\/node(\.js)?$/;
const NODE_GLOBALS = new Set(['process', 'Buffer', 'require', '__dirname']);

const layerOf = (path) => (path === 'index.ts' ? 'apps' : path.split('/')[0]);
const isOnNode = (path) => ON_NODE.some((start) => path.startsWith(start));

function packageFault(file, name) {
  if (!isOnNode(file) && (isBuiltin(name) || NODE_PACKAGES.test(name))) return 'only the host may touch Node';
  return SELF_CONTAINED.has(layerOf(file)) ? `${layerOf(file)} may use nothing from npm` : undefined;
}

function fileFault(file, target) {
  const [layer, targetLayer] = [layerOf(file), layerOf(target)];
  const allowed = SELF_CONTAINED.get(layer);
  if (allowed && !allowed.includes(targetLayer))
    return `${layer} may import only from ${allowed.join(' and ')}`;
  if (LAYERS.indexOf(targetLayer) > LAYERS.indexOf(layer)) return `${targetLayer} comes after ${layer}`;
  return isOnNode(target) && !isOnNode(file) ? 'only the host may touch Node' : undefined;
}

function nodeGlobalsIn(file, text) {
  const found = new Set();
  if (![...NODE_GLOBALS].some((name) => text.includes(name))) return found;
  const visit = (node) => {
    if (ts.isIdentifier(node) && NODE_GLOBALS.has(node.text) && node.parent.name !== node)
      found.add(node.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  return found;
}

/** Also records the file's imports in `imports`. */
function* faultsIn(file, text, imports) {
  const layer = layerOf(file);
  if (!LAYERS.includes(layer)) return yield `${file}: "${layer}" has no place in the order of folders`;
  for (const { fileName } of ts.preProcessFile(text, true, true).importedFiles) {
    const target = fileName.startsWith('.') && posix.join(posix.dirname(file), fileName);
    // The schemas and package.json lie outside src/, and are plain data.
    if (target && posix.dirname(target).startsWith('..')) continue;
    const fault = target ? fileFault(file, target) : packageFault(file, fileName);
    if (fault) yield `${file} imports ${fileName}: ${fault}`;
    if (target) imports.mergeEdge(file.replace(/\.tsx?$/, ''), target.replace(/\.js$/, ''));
  }
  if (isOnNode(file)) return;
  for (const name of nodeGlobalsIn(file, text)) yield `${file} uses ${name}: only the host may touch Node`;
}

function circlesIn(imports) {
  const circles = stronglyConnectedComponents(imports).filter((files) => files.length > 1);
  return circles.map((files) => `These import each other: ${files.sort().join(', ')}`);
}

const root = process.argv[2] ?? fileURLToPath(new URL('../src', import.meta.url));
const files = readdirSync(root, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file) && !file.includes('/generated/'))
  .sort();
const imports = new Graph({ type: 'directed' });
const faults = files.flatMap((file) => [...faultsIn(file, readFileSync(join(root, file), 'utf8'), imports)]);
faults.push(...circlesIn(imports));
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
else console.log(`${files.length} files import only in the order: ${LAYERS.join(', ')}.`);
