// V8 compiles a function when it is first called, so the checker is run before its bytecode is stored.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';

const script = new Script(readFileSync('dist/checker.script.js', 'utf8'));
const { check } = script.runInThisContext()(createRequire(import.meta.url));
// The verdicts do not matter here, and a low limit keeps the build quick.
check(['cases'], { format: 'text', limit: 1000 });
process.exitCode = 0;
writeFileSync('dist/checker.bytecode', script.createCachedData());
