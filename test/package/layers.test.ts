import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, tempFolder } from '../support/cli.js';

function checkLayers(...args) {
  return spawnSync(process.execPath, [join(ROOT, 'scripts/check-layers.mjs'), ...args], { encoding: 'utf8' });
}

test('every way to break the order is named', () => {
  const folder = tempFolder({
    'apps/player/a.ts': "import '../../host/node/read.js';",
    'check/fine.ts': "import '../model/a.js'; // import '../apps/main.js'",
    'compile/deep/late.ts': "await import('../../check/fine.js');",
    'host/node/read.ts': "import 'node:fs'; process.cwd();",
    'model/a.ts': "import type { Root } from 'mdast';",
    'output/files.ts': "import 'node:path'; import 'chokidar'; process.exit(); a.Buffer;",
    'parse/a.ts': "import type { B } from './b.js';",
    'parse/b.ts': "import './a.js';",
    'runtime/a.ts': "import '../diagnostics/a.js';",
    'tools/a.ts': '',
  });
  const { status, stderr } = checkLayers(folder);
  expect(status).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([
    'apps/player/a.ts imports ../../host/node/read.js: only the host may touch Node',
    'compile/deep/late.ts imports ../../check/fine.js: check comes after compile',
    'model/a.ts imports mdast: model may use nothing from npm',
    'output/files.ts imports node:path: only the host may touch Node',
    'output/files.ts imports chokidar: only the host may touch Node',
    'output/files.ts uses process: only the host may touch Node',
    'runtime/a.ts imports ../diagnostics/a.js: runtime may import only from model and runtime',
    'tools/a.ts: "tools" has no place in the order of folders',
    'These import each other: parse/a, parse/b',
  ]);
});
