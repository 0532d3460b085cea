// Packs the VS Code extension with the language server of the last build.
// Usage: node scripts/package-extension.mjs [FILE], by default casewright-<version>.vsix.
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createVSIX } from '@vscode/vsce';
import { build } from 'esbuild';

const inProject = (path) => resolve(fileURLToPath(new URL('..', import.meta.url)), path);
const readJson = (path) => JSON.parse(readFileSync(inProject(path), 'utf8'));

const NOTICES = 'THIRD-PARTY-LICENSES.txt';

/** The build's notices cover the server. The packages that only the extension bundles are added. */
function noticesFor(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const built = readFileSync(inProject(`dist/${NOTICES}`), 'utf8');
  const added = [...folders].sort().flatMap((folder) => {
    const { name, version, license } = readJson(`${folder}/package.json`);
    const heading = `${name} ${version} (${license})`;
    const file = readdirSync(inProject(folder)).find((one) => /^licen[cs]e/i.test(one));
    return built.includes(heading)
      ? []
      : `${heading}\n\n${readFileSync(inProject(`${folder}/${file}`), 'utf8')}`;
  });
  return [built, ...added].join(`\n${'-'.repeat(80)}\n\n`);
}

if (!existsSync(inProject('dist/lsp.js')) || !existsSync(inProject(`dist/${NOTICES}`))) {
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
  const { metafile } = await build({
    absWorkingDir: inProject(''),
    metafile: true,
    entryPoints: [inProject('editors/vscode/src/extension.mts')],
    outfile: join(folder, 'extension.cjs'),
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    external: ['vscode'],
  });
  writeFileSync(join(folder, NOTICES), noticesFor(Object.keys(metafile.inputs)));
  await createVSIX({ cwd: folder, packagePath, dependencies: false, allowMissingRepository: true });
} finally {
  rmSync(folder, { recursive: true, force: true });
}
