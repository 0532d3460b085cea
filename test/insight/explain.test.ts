import { expect, it } from 'vitest';
import { studyOf } from '../../src/check/study.js';
import { compile } from '../../src/compile/compile.js';
import { readSources } from '../../src/host/node/read.js';
import { explain } from '../../src/insight/explain/explain.js';
import { findSubject } from '../../src/insight/find-subject.js';
import { caseOf, clue } from '../check/support.js';
import { casewright } from '../support/cli.js';
import { card, compileFiles } from '../support/sources.js';
import { cellar, mill } from './cases.js';

it('gives the earliest and the last hour', () => {
  const folder = mill();
  expect(casewright(['explain', folder, 'flour']).stdout).toContain('Earliest hour: 9. Last hour: 10.');
  expect(casewright(['explain', 'flour', '--format', 'json'], { cwd: folder }).json).toMatchObject({
    par: 2,
    play: ['read gossip', 'wait', 'read flour'],
    needs: ['gossip'],
    hours: { earliest: '9', last: '10' },
  });
});

it('follows an unsolvable case back to the card at fault', () => {
  const { status, stdout } = casewright(['explain', cellar('wine and ghost'), 'solution']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Unsolvable.*ghost is taught only by The attic \(1\.5\).*5 actions/s);
});

it('says undecided, and guesses nothing, when the search runs out', () => {
  const { json } = casewright([
    'explain',
    'cases/lily-house',
    'solution',
    '--limit',
    '1',
    '--format',
    'json',
  ]);
  expect(json).toMatchObject({ reachable: 'undecided', par: 'undecided', needs: [], whyNot: [] });
});

it('finds a subject by any name that a designer would use, and helps with the others', () => {
  const folder = cellar('wine', card('Wait') + card('Wait'));
  const [{ model }] = compile(readSources({ folder })).cases;
  const keysOf = (...names: string[]) => new Set(names.map((name) => findSubject(model, name).subject?.key));
  expect(keysOf('find-the-key', 'Find the KEY', '1.2')).toEqual(new Set(['card:find-the-key']));
  expect(keysOf('has-key', 'Has key')).toEqual(new Set(['fact:has-key']));
  expect(keysOf('Q1', 'question 1', 'What lies below?')).toEqual(new Set(['question:1']));
  expect(findSubject(model, 'has-kye').hint).toBe('Did you mean "has-key"?');
  expect(findSubject(model, 'Wait').hint).toBe('Name one of them: wait-1 (1.6) or wait-2 (1.7).');
  expect(keysOf('1', 'Deck 1')).toEqual(new Set(['deck:1']));
});

it('takes a deduction by its name, and a look-up by its code', () => {
  const files = caseOf(
    'actions: 3\ndeductions:\n  robbed: ledger and safe\n  both: safe and not ledger',
    clue('Ledger', 'cost: 1'),
    card('Safe', 'code: 5 EC\nevidence: ledger'),
  );
  const study = studyOf(compileFiles(files).cases[0]);
  const about = (name: string) => explain(study, findSubject(study.kase, name, study.deductions).subject.key);
  expect(about('robbed')).toMatchObject({ condition: 'ledger and safe', par: 1, reachable: true });
  expect(about('both').whyNot).toEqual([{ message: 'Its parts never hold together.' }]);
  expect(about('5ec').subject.id).toBe('safe');
});

it('ends with status 2 for a wrong or missing name, and 1 for a case that does not compile', () => {
  const unknown = casewright(['explain', cellar(), 'Q7']);
  expect(unknown).toMatchObject({ status: 2, stderr: expect.stringContaining('"Q7" is no card') });
  const unnamed = casewright(['explain', cellar()]);
  expect(unnamed).toMatchObject({ status: 2, stderr: expect.stringContaining('Say what to explain') });
  const broken = casewright(['explain', cellar('no-such-fact'), 'solution', '--format', 'json']);
  expect([broken.status, broken.json.diagnostics[0].code]).toEqual([1, 'unknown-name']);
});
