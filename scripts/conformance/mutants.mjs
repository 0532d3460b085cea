// Copies of our runtime, each with one small fault in a rule.
import { fileURLToPath } from 'node:url';
import { runInThisContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { ts } from 'ts-morph';
import { firstDifference } from './replay.mjs';

const RULES =
  /^src\/(runtime\/(accusation|faces|game|investigation|look-ups|questions|reveal|view)|model\/(conditions|labyrinth))\.ts$/;
/** In those files too, but for saves, campaigns, hints, the rules page and names as people type them. */
const NOT_RULES = [
  'restart',
  'handedOn',
  'replay',
  'applyMove',
  'findCard',
  'hintFor',
  'partsOf',
  'comparisonsOf',
];
const SWAPS = {
  '<': '<=',
  '<=': '<',
  '>': '>=',
  '>=': '>',
  '===': '!==',
  '!==': '===',
  '&&': '||',
  '||': '&&',
  '+': '-',
  '-': '+',
  '*': '+',
  '-=': '+=',
};
/** A fault may make a loop endless, which the suite also shows. */
const PATIENCE_MS = 20_000;

export function runtimeCode() {
  const options = {
    stdin: {
      contents: "export * from './src/runtime/index.ts';",
      resolveDir: fileURLToPath(new URL('../..', import.meta.url)),
    },
  };
  return buildSync({
    ...options,
    absWorkingDir: options.stdin.resolveDir,
    bundle: true,
    format: 'cjs',
    write: false,
  }).outputFiles[0].text;
}

/** Each drops a statement, fixes a test at true or false, or swaps an operator. */
export function mutantsOf(code) {
  const mutants = [];
  let file = '';
  for (const statement of ts.createSourceFile('runtime.js', code, ts.ScriptTarget.Latest, true).statements) {
    const above = code.slice(statement.pos, statement.getStart());
    file = above.match(/(?<=\/\/ )src\/.*/g)?.at(-1) ?? file;
    const name = ts.isFunctionDeclaration(statement) && statement.name.text.replace(/\d+$/, '');
    if (!name || !RULES.test(file) || NOT_RULES.includes(name)) continue;
    const visit = (node) => {
      for (const [part, text] of faultsAt(node)) {
        const about = `${name}: ${node.getText().split('\n')[0].slice(0, 70)} -> ${text}`;
        mutants.push({ about, code: () => code.slice(0, part.getStart()) + text + code.slice(part.end) });
      }
      ts.forEachChild(node, visit);
    };
    visit(statement.body);
  }
  return mutants;
}

function faultsAt(node) {
  const test = ts.isIfStatement(node) ? node.expression : ts.isConditionalExpression(node) && node.condition;
  if (test) return ['true', 'false'].map((text) => [test, text]);
  if (ts.isExpressionStatement(node)) return [[node, ';']];
  const swapped = ts.isBinaryExpression(node) && SWAPS[node.operatorToken.getText()];
  return swapped ? [[node.operatorToken, swapped]] : [];
}

export function isCaught(code, suite) {
  globalThis.tryMutant = () => {
    const module = {};
    new Function('module', code)(module);
    return firstDifference(module.exports, suite) !== undefined;
  };
  try {
    return runInThisContext('tryMutant()', { timeout: PATIENCE_MS });
  } catch {
    return true;
  }
}
