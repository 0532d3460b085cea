// Writes the declarations of both entry points to dist/types.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, posix } from 'node:path';

const typescript = dirname(createRequire(import.meta.url).resolve('typescript/package.json'));
execFileSync(process.execPath, [join(typescript, 'bin/tsc'), '-p', 'scripts/build/tsconfig.types.json'], {
  stdio: 'inherit',
});

/** The declarations that one file needs, by their path in dist/types. */
function withImports(path, found = {}) {
  found[path] = readFileSync(join('dist/types', path), 'utf8');
  for (const [, name] of found[path].matchAll(/(?:from |import\()['"](\.[^'"]*)\.js['"]/g)) {
    const imported = posix.join(posix.dirname(path), `${name}.d.ts`);
    if (!found[imported]) withImports(imported, found);
  }
  return found;
}

// `build --with-runtime` copies these into a bundle.
writeFileSync('dist/runtime-types.json', JSON.stringify(withImports('runtime/index.d.ts')));
