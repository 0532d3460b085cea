// Packs the VS Code extension with the language server of the last build.
// Usage: node scripts/package-extension.mjs [FILE], by default casewright-<version>.vsix.
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createVSIX } from '@vscode/vsce';
import { build } from 'esbuild';

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const readJson = (path) => JSON.parse(readFileSync(inProject(path), 'utf8'));

if (!existsSync(inProject('dist/lsp.js'))) {
  console.error('The language server is not built. Run "npm run build" first.');
  process.exit(2);
}

const { version } = readJson('package.json');
const packagePath = resolve(process.argv[2] ?? `casewright-${version}.vsix`);
const folder = mkdtempSync(join(tmpdir(), 'casewright-vsix-'));
try {
  const manifest = { ...readJson('editors/vscode/package.json'), version };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
  copyFileSync(inProject('editors/vscode/README.md'), join(folder, 'README.md'));
  copyFileSync(inProject('LICENSE'), join(folder, 'LICENSE'));
  copyFileSync(inProject('dist/lsp.js'), join(folder, 'server.mjs'));
  await build({
    entryPoints: [inProject('editors/vscode/src/extension.mts')],
    outfile: join(folder, 'extension.cjs'),
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    external: ['vscode'],
  });
  await createVSIX({ cwd: folder, packagePath, dependencies: false, allowMissingRepository: true });
} finally {
  rmSync(folder, { recursive: true, force: true });
}
