import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sealedCode } from '../../../src/output/site/codes.js';
import { harmlessPicture } from '../../../src/output/site/pictures.js';
import { redact } from '../../../src/output/site/redact.js';
import { unveil } from '../../../src/output/veil.js';
import { legalMoves, startGame, step } from '../../../src/runtime/game.js';
import { playerView } from '../../../src/runtime/view.js';
import { CELLAR_PACK } from '../../support/cellar.js';
import { casewright, readTree, tempFolder } from '../../support/cli.js';
import { CARDS, casesIn, kite, SETTINGS, shipped, writeSite } from '../../support/web-cases.js';

const unveiled = (script: string) => JSON.stringify(unveil(/"(.*)"/.exec(script)?.[1] ?? ''));

describe('casewright site', () => {
  it('ships nothing that is for the designer alone, and no answer with the questions', () => {
    const { out, stdout } = writeSite(kite());
    const files = readTree(out);
    const pages = ['table.js', 'questions.js', 'answers.js'].map((name) => unveiled(files[name]));
    expect([...pages, ...Object.values(files)].join()).not.toMatch(/secret[- ]/i);
    expect(pages.map((page) => page.includes('weathercock'))).toEqual([true, false, true]);
    expect(Object.values(files).join()).not.toContain('weathercock');
    expect(stdout).toContain(`${join(out, 'answers.html')} at https://example.org/kite/answers.html`);
  });

  it('gives each case of a pack a folder for its pages, and one case by itself the root', () => {
    const pack = tempFolder({
      'pack.yaml': 'format: 1\nid: kites\ntitle: Kites\ncases: [a, b]\n',
      'a/case.yaml': SETTINGS,
      'a/cards.md': CARDS,
      'b/case.yaml': SETTINGS.replace('lost-kite', 'second-kite'),
      'b/cards.md': CARDS,
    });
    const pages = (folder: string) =>
      Object.keys(readTree(writeSite(folder).out)).filter((path) => path.endsWith('.html'));
    expect(pages(pack)).toEqual([
      'index.html',
      'lost-kite/answers.html',
      'lost-kite/questions.html',
      'second-kite/answers.html',
      'second-kite/questions.html',
    ]);
    expect(pages(join(pack, 'b'))).toEqual(['answers.html', 'index.html', 'questions.html']);
  });

  it('holds no code, in the clear or behind the veil', () => {
    const files = readTree(writeSite(tempFolder(CELLAR_PACK)).out);
    const cards = JSON.parse(unveiled(files['table.js'])).editions[0].cases[0].cards;
    expect(cards.flatMap((card) => card.code ?? [])).toEqual([sealedCode('cellar', '1847')]);
    expect(unveiled(files['table.js'])).not.toMatch(/\b18 ?47\b/);
  });

  it('writes nothing for a case that does not compile', () => {
    const out = join(tempFolder(), 'site');
    const run = casewright(['site', kite({ 'cards.md': CARDS.replace('cost:', 'cots:') }), '--out', out]);
    expect(run.status).toBe(1);
    expect(run.stderr).toContain('unknown-key');
    expect(existsSync(out)).toBe(false);
  });
});

describe('a redacted case', () => {
  const folders = ['comet-plate', 'lily-house', 'vanished-hive', 'low-water'].map(shipped);
  const cases = [...folders, tempFolder(CELLAR_PACK)].flatMap(casesIn);

  it.each(cases)('shows players what the whole of $id does, at every move', (whole) => {
    const redacted = JSON.parse(JSON.stringify(redact(whole)));
    for (const stride of [1, 5, 11]) {
      let states = [startGame(whole), startGame(redacted)];
      for (let count = 0; ; count++) {
        expect(playerView(redacted, states[1])).toEqual(playerView(whole, states[0]));
        const moves = legalMoves(whole, states[0]).filter((move) => move !== 'finish');
        if (moves.length === 0) break;
        const move = moves[(count * stride) % moves.length];
        states = [step(whole, states[0], move).state, step(redacted, states[1], move).state];
      }
    }
  });
});

describe('a picture', () => {
  const wrapped = (svg: string) => Buffer.from(harmlessPicture('assets/a.svg', Buffer.from(svg))).toString();

  it.each([
    ['<svg viewBox="0,0, 40 20" stroke-width="3" width="100%">', '0 0 40 20'],
    ["<?xml version='1.0'?>\n<svg\n width='1in' height='48px' viewBox='0 0 2 1'>", '0 0 96 48'],
    ['<svg viewBox="0 0 1&quot; onload=x">', '0 0 300 150'],
  ])('keeps the proportions of %s', (svg, box) => {
    expect(wrapped(svg)).toContain(`viewBox="${box}"`);
  });

  it('is left alone unless it is an SVG', () => {
    const bytes = new Uint8Array([137, 80, 78, 71]);
    expect(harmlessPicture('assets/a.png', bytes)).toBe(bytes);
  });
});
