import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { casewright, ROOT, tempFolder } from '../support/cli.js';

it('prints what verdicts.md shows', () => {
  const page = readFileSync(join(ROOT, 'docs/guide/verdicts.md'), 'utf8');
  const fences = page.matchAll(/^(`{3,})\w+ file=(\S+)\n(.*?)^\1$/gms);
  const cwd = tempFolder(Object.fromEntries([...fences].map(([, , file, text]) => [file, text])));
  const [, shown] = /^\$ casewright check\n([^`]*)/m.exec(page);
  const { stdout, stderr } = casewright(['check'], { cwd });
  expect(stderr + stdout).toBe(shown);
});
