// V8 compiles a function when it is first called, so the checker is run before its bytecode is stored.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { Script } from 'node:vm';

const source = resolve('dist/checker/script.js');
const script = new Script(readFileSync(source, 'latin1'));
const { check } = script.runInThisContext()(createRequire(source));
// The verdicts do not matter here, and a low limit keeps the build quick.
check(['cases'], { format: 'text', limit: 1000 });
process.exitCode = 0;
const { version, platform, arch } = process;
writeFileSync(`dist/checker/${version}-${platform}-${arch}.bytecode`, script.createCachedData());
