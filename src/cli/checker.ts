// `check` runs on every save, and for a small case Node spends longer compiling our JavaScript than we
// spend on the case. So the build bundles actions/check.ts on its own, and stores the bytecode that V8
// made for it. Another version of V8 ignores that, and compiles the script as usual.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';

type Checker = typeof import('./actions/check.js');

export function loadChecker(): Checker {
  const source = new URL('checker.script.js', import.meta.url);
  const bytecode = new URL('checker.bytecode', import.meta.url);
  const script = new Script(readFileSync(source, 'utf8'), {
    filename: source.href,
    cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
  });
  return script.runInThisContext()(createRequire(import.meta.url));
}
