// `check` runs on every save, and for a small case Node spends longer compiling our JavaScript than we
// spend on the case. So the build bundles actions/check.ts on its own, and stores the bytecode that V8
// made for it. That holds nothing of any case, and without it the script is compiled as usual.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';

type Checker = typeof import('./actions/check.js');

export function loadChecker(): Checker {
  const { version, platform, arch } = process;
  const source = new URL('checker/script.js', import.meta.url);
  // V8 refuses another V8's bytecode, but two builds of Node can patch one V8 differently.
  const bytecode = new URL(`${version}-${platform}-${arch}.bytecode`, source);
  const script = new Script(readFileSync(source, 'latin1'), {
    filename: source.href,
    cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
  });
  return script.runInThisContext()(createRequire(source));
}
