import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, tempFolder } from '../support/cli.js';

function checkLayers(...args) {
  return spawnSync(process.execPath, [join(ROOT, 'scripts/check-layers.mjs'), ...args], { encoding: 'utf8' });
}

test('the source keeps to the order of folders', () => {
  expect(checkLayers()).toMatchObject({ status: 0, stderr: '' });
});

test('every way to break the order is named', () => {
  const folder = tempFolder({
    'check/fine.ts': "import '../model/a.js'; // import '../apps/main.js'",
    'compile/deep/late.ts': "await import('../../check/fine.js');",
    'output/files.ts': "import 'node:fs';",
    'index.ts': "export * from './apps/main.js';",
    'model/a.ts': "import type { Root } from 'mdast';",
    'runtime/a.ts': "import '../diagnostics/a.js'; import 'node:path'; process.exit(); a.Buffer;",
    'tools/a.ts': '',
  });
  const { status, stderr } = checkLayers(folder);
  expect(status).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([
    'compile/deep/late.ts imports ../../check/fine.js: check comes after compile',
    'index.ts imports ./apps/main.js: apps comes after host',
    'model/a.ts imports mdast: model may use nothing from npm',
    'output/files.ts imports node:fs: output may do no input or output',
    'runtime/a.ts imports ../diagnostics/a.js: runtime may import only from model and runtime',
    'runtime/a.ts imports node:path: runtime may use nothing from Node',
    'runtime/a.ts uses process: runtime may use nothing from Node',
    'tools/a.ts: "tools" has no place in the order of folders',
  ]);
});
