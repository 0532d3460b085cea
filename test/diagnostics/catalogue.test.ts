import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { referencePage } from '../../scripts/reference/page.mjs';
import { CATALOGUE } from '../../src/diagnostics/catalogue/index.js';
import { check } from '../../src/index.js';
import { casewright, ROOT, tempFolder } from '../support/cli.js';
import { withSettings } from '../support/sources.js';

function run({ files, links = {}, encoding, command }) {
  const saved = Object.entries(withSettings(files)).map(([path, text]) => [
    path,
    Buffer.from(text, encoding ? 'latin1' : 'utf8'),
  ]);
  const cwd = tempFolder(Object.fromEntries(saved));
  for (const [path, target] of Object.entries(links)) symlinkSync(target, join(cwd, path));
  return command ? casewright([...command, '--format', 'json'], { cwd }).json : check(cwd);
}

test.each(Object.entries(CATALOGUE))(
  'the example of %s raises it',
  (code, { severity, explanation, example }) => {
    const { diagnostics } = run(example);
    const severities = /It is an error if/.test(explanation) ? [severity, 'error'] : [severity];
    expect(severities).toContain(diagnostics.find((one) => one.code === code)?.severity);
    expect(diagnostics.filter((one) => one.severity === 'error' && one.code !== code)).toEqual([]);
  },
);

test('docs/diagnostics.md is what "npm run reference" writes, and has every code', () => {
  const page = readFileSync(join(ROOT, 'docs/diagnostics.md'), 'utf8');
  expect(page).toBe(referencePage());
  expect(page.match(/(?<=^### )[a-z-]+$/gm).sort()).toEqual(Object.keys(CATALOGUE).sort());
});
