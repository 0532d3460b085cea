// Runs the examples of docs/format.md, and holds its tables to the schemas and the limits.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../src/index.js';
import { describeLimit, LIMITS } from '../../src/parse/limits.js';
import { fold } from '../../src/parse/names.js';
import { casewright, ROOT, tempFolder } from '../support/cli.js';
import { findingsIn } from '../support/compiling.js';
import { card } from '../support/sources.js';

const page = readFileSync(join(ROOT, 'docs/format.md'), 'utf8');
const listings = [...page.matchAll(/^`([\w/]+\.\w+)`\n\n(`{3,})\w+\n([\s\S]*?)^\2$/gm)];
const files = Object.fromEntries(listings.map(([, path, , text]) => [path, text]));

/** The cells of the first table under a heading. */
function tableOf(heading) {
  const [rows] = page.split(`\n## ${heading}\n`)[1].match(/(?<=--- \|\n)(?:\|.*\n)+/);
  return rows
    .trim()
    .split('\n')
    .map((row) => row.replaceAll('`', '').slice(2, -2).split(' | '));
}

test('the two cases make a pack without a finding', () => {
  expect(check(files)).toMatchObject({ diagnostics: [], summaries: [{ id: 'ferry' }, { id: 'fair' }] });
});

test('the command prints what the page shows', () => {
  const [, command, output] = /^\$ casewright (.*)\n([^`]*)/m.exec(page);
  expect(casewright(command.split(' '), { cwd: tempFolder(files) }).stdout).toBe(output);
});

test.each(tableOf('Conditions'))('the condition %s compiles', (condition) => {
  expect(findingsIn({ ...files, 'ferry/more.md': card('More', `requires: ${condition}`) })).toEqual([]);
});

test.each(tableOf('Names'))('the name %s has the id %s', (name, id) => {
  expect(fold(name)).toBe(id);
});

test('every limit is stated', () => {
  const stated = tableOf('Limits').map(([most, of]) => `the limit of ${most} ${of}`);
  expect(stated.sort()).toEqual(Object.keys(LIMITS).map(describeLimit).sort());
});
