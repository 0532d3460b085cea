import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { studyOf } from '../../../src/check/study.js';
import { diffCases } from '../../../src/output/diff/diff.js';
import { readPdf } from '../../output/print/pdf.js';
import { casewright, ROOT, tempFolder, writeTree } from '../../support/cli.js';
import { card, compileFiles } from '../../support/sources.js';
import { schemaErrors } from './schemas.js';

const FILES = {
  'case.yaml':
    'format: 1\nid: attic\ntitle: The Attic\nactions: 4\nstart:\n  open: 1\nquestions:\n  - ask: Who?\n    answer: Nadia\n    evidence: cuff\n',
  'cards.md': [
    card('Landing', 'deck: 1', 'Dust.'),
    card('Trunk', 'deck: 1\ncost: 1\nlearn: forced', 'A dent.'),
    card('Window', 'deck: 1\ncost: 1\nlearn: ajar', 'A draught.'),
    card('Stairs', 'deck: 1\ncost: 1', 'They creak.'),
    card('Cuff', 'deck: 1\ncost: 1\nrequires: ajar', 'Ink.'),
  ].join(''),
};

const page = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8');
const below = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const edited = (from, to, files = FILES) => ({ ...files, 'cards.md': files['cards.md'].replace(from, to) });
const twoVersions = (after, before = FILES) =>
  tempFolder({ ...below('old', before), ...below('new', after) });
const LOCKED = edited('## Stairs\n\n```yaml', '## Stairs\n\n```yaml\nrequires: forced');

function diffIn(cwd, ...names) {
  const { json, status } = casewright(['diff', ...names, '--format', 'json'], { cwd });
  expect([status, schemaErrors('output#/$defs/diffed', json)]).toEqual([0, []]);
  return json.cases;
}

function diffTo(after, before = FILES) {
  const [old, current] = [before, after].map((files) => compileFiles(files).cases.map((one) => studyOf(one)));
  const document = JSON.parse(JSON.stringify({ ok: true, diagnostics: [], cases: diffCases(old, current) }));
  expect(schemaErrors('output#/$defs/diffed', document)).toEqual([]);
  return document.cases[0];
}

describe('what diff says', () => {
  it('is what editions.md shows for a new lock', () => {
    const [, shown] = /^\$ casewright diff old new\n([^`]*)/m.exec(page('guide/editions.md'));
    expect(casewright(['diff', 'old', 'new'], { cwd: twoVersions(LOCKED) }).stdout).toBe(shown);
  });

  it('gives par, reachability, soft-locks and settings', () => {
    const trap = edited(
      'learn: forced',
      'discard: window',
      edited('requires: ajar', 'requires: ajar and stairs'),
    );
    const after = {
      ...trap,
      'case.yaml': FILES['case.yaml'].replace('4', '5'),
      'more.md': card('Key', 'kind: object'),
    };
    expect(diffTo(after)).toMatchObject({
      par: { before: 2, after: 3 },
      reachability: [{ id: 'key', before: null, after: false }],
      softLocks: { added: [{ by: { id: 'trunk' }, solution: true, play: ['read trunk'] }], removed: [] },
      settings: [{ key: 'actions', before: 4, after: 5 }],
    });
  });

  it('reprints two cards of a frozen edition for one new card with a new lock', () => {
    const cwd = twoVersions(edited('## Trunk', `${card('Rug', 'deck: 1\nrequires: forced')}## Trunk`));
    expect(diffIn(cwd, 'old', 'new')[0].reprint).toEqual(['1.2', '1.3', '1.4', '1.5', '1.6']);
    casewright(['freeze', 'old'], { cwd });
    cpSync(join(cwd, 'old/frozen.yaml'), join(cwd, 'new/frozen.yaml'));
    expect(diffIn(cwd, 'old', 'new')[0]).toMatchObject({
      reprint: ['1.2', '1.6'],
      cards: { added: [{ id: 'rug' }], renumbered: [] },
      saves: { load: true },
    });
  });

  it('knows a card by its text, and says that saves need its "was"', () => {
    const renamed = [{ id: 'chest', was: 'trunk' }];
    expect(diffTo(edited('## Trunk', '## Chest'))).toMatchObject({
      cards: { renamed, added: [], removed: [] },
      saves: { load: false, play: ['read trunk'], hint: 'Add "was: trunk" to the card "chest".' },
    });
    const withWas = edited('## Trunk\n\n```yaml', '## Trunk\n\n```yaml\nid: chest\nwas: trunk');
    expect(diffTo(withWas)).toMatchObject({ cards: { renamed }, reprint: [], saves: { load: true } });
  });

  it('knows a fact by the cards that teach it', () => {
    const renamedFacts = [{ id: 'open', was: 'ajar' }];
    expect(diffTo(edited(/ajar/g, 'open'))).toMatchObject({ renamedFacts, marks: [], reprint: [] });
  });

  it('follows cards of one title as a save does', () => {
    const [oak, pine] = [card('Door', 'kind: object', 'Oak.'), card('Door', 'kind: object', 'Pine.')];
    const { cards } = diffTo({ ...FILES, 'more.md': pine + oak }, { ...FILES, 'more.md': oak + pine });
    expect([cards.reworded, cards.renamed.length]).toEqual([[], 2]);
  });

  it('names the sheets that differ, though no card does', () => {
    const safe = (code) => ({ ...FILES, 'more.md': card('Safe', `code: ${code}\nevidence: trunk`) });
    const budget = { ...FILES, 'case.yaml': FILES['case.yaml'].replace('4', '5') };
    expect(diffTo(safe(472), safe(471))).toMatchObject({ reprint: [], sheets: ['look-ups.pdf'] });
    expect(diffTo(budget)).toMatchObject({ reprint: [], sheets: ['table.pdf'] });
    expect(diffTo(edited('A dent.', 'A scratch.')).sheets).toEqual([]);
  });

  it('says what players can now carry into a later case', () => {
    const pack = (first) => {
      const second = { ...FILES, 'case.yaml': FILES['case.yaml'].replace('attic', 'loft') };
      const settings = 'format: 1\nid: house\ntitle: House\ncases: [a, b]\ncarry: [forced, ajar]\n';
      const { cases } = compileFiles({ 'pack.yaml': settings, ...below('a', first), ...below('b', second) });
      return cases.map((one) => studyOf(one));
    };
    const [, later] = diffCases(pack(edited('learn: forced', 'learn: [forced, ajar]')), pack(FILES));
    expect(later).toMatchObject({ status: 'changed', inheritances: { added: [['forced']], removed: [] } });
  });

  it('keeps a title as text in Markdown', () => {
    const cwd = twoVersions(edited('## Trunk\n\n```yaml', '## \\<b\\> @ada \\*x\\*\n\n```yaml\nid: trunk'));
    const { stdout } = casewright(['diff', 'old', 'new', '--format', 'markdown'], { cwd });
    expect(stdout).toContain('**Cards**\n\n- Reworded: \\<b\\> \\@ada \\*x\\* (1.2)\n');
  });
});

describe('what diff compares', () => {
  it.each([[[]], [['--obscure']]])('a bundle built with %j', (flags) => {
    const cwd = twoVersions(LOCKED);
    casewright(['build', 'old', '--out', 'built', ...flags], { cwd });
    expect(diffIn(cwd, 'built', 'new')).toEqual([diffTo(LOCKED)]);
  });

  it('a bundle of the first release, which its sources still match', () => {
    const cases = diffIn(join(ROOT, 'test/fixtures/format-1'), 'bundle/bundle.json', 'sources');
    expect(cases.map(({ status, reprint, saves }) => [status, reprint, saves.load])).toEqual([
      ['same', [], true],
      ['same', [], true],
    ]);
  });

  it('git revisions, and leaves the repository as it was', () => {
    const cwd = tempFolder({ 'README.md': 'Games.' });
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.org', ...args], {
        cwd,
        encoding: 'utf8',
      });
    const commit = () => git('add', '.') + git('commit', '--no-gpg-sign', '-m', 'Edit');
    git('init', '--quiet');
    commit();
    writeTree(cwd, below('packs/my games/grün', FILES));
    commit();
    writeTree(cwd, below('packs/my games/grün', LOCKED));
    const status = git('status', '--porcelain');
    const expected = [diffTo(LOCKED)];
    expect(diffIn(join(cwd, 'packs/my games/grün'), 'HEAD')).toEqual(expected);
    expect(git('status', '--porcelain')).toBe(status);
    commit();
    const [, job] = /casewright (diff .*) > /.exec(page('ci.md'));
    expect(casewright(job.split(' '), { cwd }).stdout).toContain('- Reprint 2 cards: 1.2, 1.4\n');
    expect(diffIn(cwd, 'HEAD~2')).toMatchObject([{ status: 'added', par: { before: null, after: 2 } }]);
    rmSync(join(cwd, 'packs/my games'), { recursive: true });
    expect(diffIn(cwd, 'HEAD~1:packs/my games', 'HEAD')).toEqual(expected);
    expect(casewright(['diff', 'HEAD:games', 'HEAD'], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"HEAD" has no case or bundle at "games".'),
    });
  });

  it('nothing that is missing, damaged or does not compile', () => {
    const cwd = twoVersions(edited('requires: ajar', 'requires: ajr'));
    const bundle = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/format-1/bundle/bundle.json'), 'utf8'));
    bundle.cases[0].cards = [{}];
    writeTree(cwd, { 'damaged.json': JSON.stringify(bundle) });
    const refusal = (old) => {
      const { status, stderr } = casewright(['diff', old, 'old'], { cwd });
      return `${status} ${stderr.split('\n')[0]}`;
    };
    expect(['olf', 'damaged.json', 'new'].map(refusal)).toMatchInlineSnapshot(`
      [
        "2 error: "olf" is no folder, bundle or git revision here.",
        "2 error: Cannot compare "damaged.json". The bundle is damaged: build it again from its sources.",
        "1 error: Nothing in this case is named "ajr". [unknown-name]",
      ]
    `);
  });
});

it('print --since prints just the cards that differ', async () => {
  const cwd = twoVersions(edited('A dent.', 'A scratch.'));
  expect(casewright(['print', 'old', '--since', 'old', '--out', 'none'], { cwd }).stdout).toContain(
    'no card',
  );
  expect(existsSync(join(cwd, 'none/reprint.pdf'))).toBe(false);
  const { stdout } = casewright(['print', 'new', '--since', 'old', '--out', 'box', '--layout', 'shop'], {
    cwd,
  });
  expect(stdout).toContain('The Attic: 1 card (1.2). Wrote reprint.pdf to box');
  const pages = await readPdf(readFileSync(join(cwd, 'box/reprint.pdf')));
  expect(pages.map(({ text }) => text.includes('A scratch.'))).toEqual([false, true]);
});
