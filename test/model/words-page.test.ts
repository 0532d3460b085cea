// Follows each page as a reader would, and compares it with what the commands really print.
// After a change to their output, `vitest -u` brings the pages up to date.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FACE_WORDS } from '../../src/model/phrases/faces.js';
import { INSTRUCTION_WORDS } from '../../src/model/phrases/instructions.js';
import { PRINT_WORDS } from '../../src/model/phrases/print.js';
import { RULE_WORDS } from '../../src/model/phrases/rules.js';
import { SCREEN_WORDS } from '../../src/model/phrases/screen.js';
import { WORDS } from '../../src/model/words.js';
import { casewright, ROOT, tempFolder } from '../support/cli.js';

const FENCE = /^(`{3,})(\w+)(?: (file|append)=(\S+))?\n(.*?)^\1$/gms;

function applyDiff(path: string, diff: string): void {
  const side = (dropped: string) =>
    diff.replace(new RegExp(`^[${dropped}].*\n`, 'gm'), '').replace(/^./gm, '');
  const [before, after] = [side('+'), side('-')];
  const text = readFileSync(path, 'utf8');
  expect(text.split(before)).toHaveLength(2);
  writeFileSync(path, text.replace(before, after));
}

/** The page, with the real output in each console block. */
function follow(page: string): string {
  const cwd = tempFolder();
  return page.replace(FENCE, (block, fence, language, mode, file, body) => {
    if (language === 'console') {
      const [command] = body.split('\n');
      const { stdout, stderr } = casewright(command.split(' ').slice(2), { cwd });
      return `${fence}console\n${command}\n${(stderr + stdout).trimEnd()}\n${fence}`;
    }
    if (language === 'diff') applyDiff(join(cwd, file), body);
    else if (mode) (mode === 'file' ? writeFileSync : appendFileSync)(join(cwd, file), body);
    return block;
  });
}

test.each(['tutorial.md', 'play.md', 'verdicts.md'])('%s shows real output', async (name) => {
  const path = join(ROOT, 'docs/guide', name);
  await expect(follow(readFileSync(path, 'utf8'))).toMatchFileSnapshot(path);
});

test('words.md lists every generated word, and no key is defined twice', async () => {
  const groups = {
    Cards: FACE_WORDS,
    'Locks and instructions': INSTRUCTION_WORDS,
    Rules: RULE_WORDS,
    'Printed sheets': PRINT_WORDS,
    'Pages in the browser': SCREEN_WORDS,
  };
  expect(Object.values(groups).flatMap(Object.keys)).toEqual(Object.keys(WORDS));
  const sections = Object.entries(groups).map(([heading, words]) => {
    const rows = Object.entries(words).map(([key, text]) => `| \`${key}\` | ${text} |\n`);
    return `## ${heading}\n\n| Key | Default |\n| --- | --- |\n${rows.join('')}`;
  });
  const head = `# The table of words

Every phrase that Casewright puts before players, with its key for [\`words\`](play.md#generated-words).
This page is generated from \`src/model/phrases/\` by \`test/model/words-page.test.ts\`.
`;
  await expect([head, ...sections].join('\n')).toMatchFileSnapshot(join(ROOT, 'docs/guide/words.md'));
});
