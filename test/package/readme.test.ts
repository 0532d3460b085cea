import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { casewright, ROOT, tempFolder } from '../support/cli.js';

const pagesIn = (folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `${folder}/${name}`);
const docs = ['docs', 'docs/guide'].flatMap(pagesIn);
const pages = ['README.md', 'cases/README.md', ...docs];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const withoutCode = (text) => text.replace(/^(`{3,}).*?^\1$/gms, '').replace(/`[^`\n]*`/g, '');

function anchorsOf(page) {
  const headings = read(page).match(/(?<=^#+ ).*/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(page), file) : page;
  return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

test('every link between the pages leads somewhere', () => {
  const linksOf = (page) => withoutCode(read(page)).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? [];
  const links = pages.flatMap((page) => linksOf(page).map((link) => [page, link]));
  expect(links.length).toBeGreaterThan(docs.length);
  expect(links.filter(([page, link]) => !leadsSomewhere(page, link))).toEqual([]);
});

test("the README's commands work on a new case", () => {
  const cwd = tempFolder();
  const commands = read('README.md').match(/(?<=casewright )\w+ my-case[^`#\n]*/g);
  // The studio runs until it is stopped, and has tests of its own.
  for (const command of commands.filter((one) => !one.startsWith('dev'))) {
    const args = command.trim().split(' ');
    expect({ command, status: casewright(args, { cwd }).status }).toEqual({ command, status: 0 });
  }
  expect(existsSync(join(cwd, 'print/cards.pdf'))).toBe(true);
});
