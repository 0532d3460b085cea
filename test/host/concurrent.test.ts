import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { ROOT, readTree, tempFolder } from '../support/cli.js';

// Just before it places its files, each writer makes sure that no other has files ready.
const WRITER = `
import { existsSync, readdirSync } from 'node:fs';
import { Staging } from './src/host/node/staging.js';
import { replaceOutput } from './src/host/node/output.js';

const [folder, name] = process.argv.slice(2);
const { placeTogether } = Staging.prototype;
Staging.prototype.placeTogether = function (...args) {
  const stagings = readdirSync(folder).filter((entry) => existsSync(folder + '/' + entry + '/ready'));
  if (stagings.length > 1) throw new Error('Two runs are writing at once.');
  placeTogether.apply(this, args);
};
for (let round = 0; round < 40; round++) {
  replaceOutput(folder, new Map(['a', 'b', 'c'].map((file) => [file, name + round])));
}
`;

test('runs that write into one folder take turns', async () => {
  const folder = tempFolder();
  const script = join(tempFolder(), 'writer.cjs');
  buildSync({
    stdin: { contents: WRITER, resolveDir: ROOT },
    bundle: true,
    platform: 'node',
    outfile: script,
  });
  await Promise.all(
    ['x', 'y', 'z'].map((name) => promisify(execFile)(process.execPath, [script, folder, name])),
  );

  const { a, b, c, ...rest } = readTree(folder);
  expect([b, c]).toEqual([a, a]);
  expect(Object.keys(rest)).toEqual(['.casewright-output.json']);
});
