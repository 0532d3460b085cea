// Checks each example of docs/guide/styles.md as a case.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../src/index.js';
import { ROOT } from '../support/cli.js';

const page = readFileSync(join(ROOT, 'docs/guide/styles.md'), 'utf8');
const EXAMPLE = /^## (.+)\n\n[^`]+```yaml\n([^`]+)```\n\n````markdown\n([\s\S]+?)^````$/gm;
const examples = [...page.matchAll(EXAMPLE)].map(([, ...parts]) => parts);

test.each(examples)('%s', (_, settings, cards) => {
  const [, last] = [...cards.matchAll(/^## (.+)/gm)].at(-1);
  const ending = `questions: [{ ask: Who?, answer: Ann, evidence: ${last}, points: 100 }]`;
  const files = { 'case.yaml': `format: 1\nid: a\ntitle: A\n${settings}${ending}`, 'cards.md': cards };
  expect(check(files).diagnostics).toEqual([]);
});
