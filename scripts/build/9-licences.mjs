// dist/ holds copies of other packages' code, and their licences ask that the notices go with it.
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

function installedFolder(name, user) {
  const places = createRequire(join(user, 'package.json')).resolve.paths(`${name}/package.json`);
  return realpathSync(places.map((place) => join(place, name)).find(existsSync));
}

const BUILD_TOOLS = ['esbuild', 'typescript'];

/** Going by the packages that the source and the build name covers every step, and files that are copied. */
function shippedPackages() {
  const entries = ['src', 'scripts/build'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true }),
  );
  const files = entries.filter((entry) => /\.(tsx?|mjs)$/.test(entry.name));
  const code = files.map((file) => readFileSync(join(file.parentPath, file.name), 'utf8')).join('\n');
  const isNamed = (name) => code.includes(`'${name}'`) || code.includes(`'${name}/`);
  return Object.keys(manifestOf('.').devDependencies).filter(
    (name) => isNamed(name) && !BUILD_TOOLS.includes(name),
  );
}

function collect(names, user, found = new Set()) {
  for (const name of names.filter((one) => !one.startsWith('@types/'))) {
    const folder = installedFolder(name, user);
    if (!found.has(folder))
      collect(Object.keys(manifestOf(folder).dependencies ?? {}), folder, found.add(folder));
  }
  return found;
}

function noticeOf(folder) {
  const { name, version, license, licenses } = manifestOf(folder);
  const files = readdirSync(folder).filter((file) => /^(mit-)?(licen[cs]e|copying|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return `${name} ${version} (${license ?? licenses?.[0].type})\n\n${texts.join('\n\n') || headerOf(folder)}`;
}

/** A package without a licence file has its notice in the comment that opens its code. */
function headerOf(folder) {
  const main = join(folder, manifestOf(folder).main ?? 'index.js');
  const code = existsSync(main) ? readFileSync(main, 'utf8') : '';
  const header = /^(\s*\/\/.*\r?\n)+/.exec(code)?.[0];
  if (!/copyright/i.test(header)) return 'Its authors ship no notice beyond the name of this licence.';
  return header.replace(/^\s*\/\/[ -]*/gm, '').trim();
}

const heading = 'Casewright may include code from these packages, each under its own licence.';
const notices = new Set([...collect(shippedPackages(), resolve('.'))].map(noticeOf).sort());
mkdirSync('dist', { recursive: true });
writeFileSync(
  'dist/THIRD-PARTY-LICENSES.txt',
  `${[heading, ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`,
);
