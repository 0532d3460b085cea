import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { annotation } from '../../../src/diagnostics/render/github.js';
import { sarifLog } from '../../../src/diagnostics/render/sarif.js';
import { casewright, tempFolder } from '../../support/cli.js';
import { card, finding, honeyCase, MISSPELT, TOO_DEAR, within } from './samples.js';
import { sarifErrors } from './sarif-shape.js';

const cwd = tempFolder({
  ...within('packs/good', honeyCase()),
  ...within('packs/a b,c', honeyCase({ cards: MISSPELT })),
  ...within('packs/dear', honeyCase({ cards: TOO_DEAR })),
});

describe('--format github', () => {
  test('annotates the value, and fails the step', () => {
    const { status, stdout } = casewright(['check', '--format', 'github'], { cwd });
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^::error file=packs\/a b%2Cc\/cards.md,line=(\d+),endLine=\1,col=7,endColumn=11,title=unknown-name::.*spoom/m,
    );
  });

  test('names files from the root of the repository', () => {
    const options = { cwd: join(cwd, 'packs/dear'), env: { GITHUB_WORKSPACE: cwd } };
    expect(casewright(['check', '--format', 'github'], options).stdout).toContain(
      'file=packs/dear/cards.md,',
    );
  });

  test('puts errors first, and lists in the job summary what GitHub would leave out', () => {
    const facts = Array.from({ length: 12 }, (_, index) =>
      card(`Gossip ${index}`, { deck: 1, learn: `tale-${index}` }),
    );
    const folder = tempFolder({
      ...within('a', honeyCase({ cards: facts.join('') })),
      ...within('b|<i>', honeyCase({ cards: MISSPELT })),
    });
    const env = { GITHUB_STEP_SUMMARY: join(folder, 'summary') };
    const { stdout } = casewright(['check', '--format', 'github'], { cwd: folder, env });
    expect(stdout).toMatch(/^::error /);
    expect(stdout).toContain('GitHub shows only 10 annotations of each level');
    const rows = readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8').match(/^\| (error|warning|note) .*/gm);
    expect(rows).toHaveLength(13);
    expect(rows[0]).toContain(String.raw`| error | b\|\<i\>/cards.md:`);
  });

  test('annotates a run that could not start', () => {
    const { status, stdout } = casewright(['check', 'nowhere', '--format', 'github'], { cwd });
    expect(status).toBe(2);
    expect(stdout).toMatch(/^::error::.*nowhere.*\n$/);
  });

  test('lets no text end a property or start a command', () => {
    const hostile = finding({
      severity: 'note',
      file: 'a::b,c.md',
      message: '100%0A\r\n::stop-commands::x',
      endLine: 2,
    });
    expect(annotation(hostile)).toBe(
      '::notice file=a%3A%3Ab%2Cc.md,line=1,endLine=2,title=unknown-name::' +
        '100%250A<U+000D> ::stop-commands::x%0Aat a::b,c.md:1:1\n',
    );
  });
});

describe('--format sarif', () => {
  test('gives a result for each diagnostic, each with its rule', () => {
    const { status, json } = casewright(['check', '--format', 'sarif'], { cwd });
    expect(status).toBe(1);
    expect(sarifErrors(json)).toEqual([]);
    const [{ results, tool }] = json.runs;
    const { diagnostics } = casewright(['check', '--format', 'json'], { cwd }).json;
    expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual(
      diagnostics.map(({ code }) => code),
    );
    expect(results[0].locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: 'packs/a%20b%2Cc/cards.md' },
      region: { startLine: diagnostics[0].line, startColumn: 7, endLine: diagnostics[0].line, endColumn: 12 },
    });
  });

  test('has empty results for a sound case, and for a run that could not start', () => {
    const [sound, failed] = ['packs/good', 'nowhere'].map(
      (path) => casewright(['check', path, '--format', 'sarif'], { cwd }).json,
    );
    expect([...sarifErrors(sound), ...sarifErrors(failed)]).toEqual([]);
    expect(sound.runs[0].results).toEqual([]);
    expect(failed.runs[0].results).toEqual([]);
    expect(failed.runs[0].invocations[0].executionSuccessful).toBe(false);
  });

  test('lets no text become a link or a placeholder', () => {
    const place = finding({ file: 'javascript:x#?.md', message: '[here](1) {0}' });
    const fix = { title: 'Use spoon', span: place, text: 'spoon' };
    const log = JSON.parse(JSON.stringify(sarifLog([{ ...place, related: [place, place], fix }], '1.0.0')));
    expect(sarifErrors(log)).toEqual([]);
    const [result] = log.runs[0].results;
    expect(result.message.text).toBe('\\[here\\](1) {{0}}\nHint: Use spoon');
    expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe('javascript%3Ax%23%3F.md');
  });
});
