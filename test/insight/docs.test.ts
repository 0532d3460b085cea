import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { casewright, ROOT } from '../support/cli.js';
import { cellar } from './cases.js';

const page = readFileSync(join(ROOT, 'docs/guide/insight.md'), 'utf8');

it('prints what insight.md shows', () => {
  const examples = [...page.matchAll(/^```console\n\$ casewright (.*)\n([^`]*)```$/gm)];
  expect(examples).toHaveLength(4);
  const cwd = cellar();
  for (const [, command, output] of examples)
    expect(casewright(command.split(' '), { cwd }).stdout).toBe(output);
});
