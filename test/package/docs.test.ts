// Runs the examples of the pages on the commands, the library, the bundle and continuous integration.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { fetePack, within } from '../apps/cli/samples.js';
import { schemaErrors } from '../apps/cli/schemas.js';
import { casewright, ROOT, tempFolder, typeCheck, writeTree } from '../support/cli.js';

const page = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8');

function examples(name, language) {
  const fences = [...page(name).matchAll(/^(`{3,})(\w+)\n([\s\S]*?)^\1$/gm)];
  const found = fences.filter((fence) => fence[2] === language).map((fence) => fence[3]);
  expect(found.length).toBeGreaterThan(0);
  return found;
}

/** A folder in which the package is installed. */
function app(files = {}) {
  const folder = tempFolder({ 'package.json': '{ "type": "module" }', ...files });
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  symlinkSync(ROOT, join(folder, 'node_modules/casewright'), 'junction');
  return folder;
}

const cwd = app();
const program = examples('library.md', 'ts').join('\n');
let printed = '';

// The program also hands over its case, which the examples of the commands use.
beforeAll(() => {
  const handOver = "(await import('node:fs')).writeFileSync('files.json', JSON.stringify(files));";
  writeTree(cwd, { 'main.ts': program, 'main.js': transformSync(program + handOver, { loader: 'ts' }).code });
  printed = execFileSync(process.execPath, ['main.js'], { cwd, encoding: 'utf8' });
  writeTree(cwd, within('honey', JSON.parse(readFileSync(join(cwd, 'files.json'), 'utf8'))));
});

test('the program of library.md compiles, and prints what its comments say', () => {
  expect(typeCheck(cwd, 'main.ts')).toEqual([]);
  expect(printed.trim().split('\n')).toEqual(program.match(/(?<=console\.log.*; \/\/ ).*/g));
});

test('the commands of commands.md print what it shows', () => {
  for (const example of examples('commands.md', 'console')) {
    const [command, ...output] = example.split('\n');
    expect(casewright(command.split(' ').slice(2), { cwd }).stdout).toBe(output.join('\n'));
  }
});

test('the card of bundle.md fits the schema', () => {
  expect(schemaErrors('bundle#/$defs/card', JSON.parse(examples('bundle.md', 'json')[0]))).toEqual([]);
});

test('the steps of ci.md run on a repository of packs', () => {
  const [workflow, more] = examples('ci.md', 'yaml').map((text) => parse(text));
  const repository = app(within('packs/fete', fetePack()));
  const commands = [...workflow.jobs.check.steps, ...more].filter(({ run }) => run?.includes('casewright'));
  for (const { run } of commands) {
    const [, words, file] = /casewright (.*?)(?: > (.*))?$/.exec(run);
    const { status, stdout } = casewright(words.split(' '), { cwd: repository });
    expect(status).toBe(0);
    if (file) writeTree(repository, { [file]: stdout });
  }
  expect(existsSync(join(repository, 'bundles/bundle.json'))).toBe(true);
  expect(JSON.parse(readFileSync(join(repository, 'casewright.sarif'), 'utf8')).version).toBe('2.1.0');
});
