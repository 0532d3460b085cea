// dist/ holds copies of other packages' code, and their licences ask that the notices go with it.
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { nodeOptions } from './options.mjs';

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

function installedFolder(name, user) {
  const places = createRequire(join(user, 'package.json')).resolve.paths(`${name}/package.json`);
  return realpathSync(places.map((place) => join(place, name)).find(existsSync));
}

/** Going by dependencies, not by what one step bundled, covers the bundles of every step. */
function collect(folder, found = new Set()) {
  for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) {
    if (nodeOptions.external.includes(name) || name.startsWith('@types/')) continue;
    const dependency = installedFolder(name, folder);
    if (!found.has(dependency)) collect(dependency, found.add(dependency));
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
  const code = readFileSync(join(folder, manifestOf(folder).main), 'utf8');
  const header = /^(\s*\/\/.*\r?\n)+/.exec(code)?.[0];
  if (!/copyright/i.test(header)) throw new Error(`Found no licence notice in ${folder}.`);
  return header.replace(/^\s*\/\/[ -]*/gm, '').trim();
}

const heading = 'Casewright may include code from these packages, each under its own licence.';
const notices = new Set([...collect(resolve('.'))].map(noticeOf).sort());
mkdirSync('dist', { recursive: true });
writeFileSync(
  'dist/THIRD-PARTY-LICENSES.txt',
  `${[heading, ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`,
);
