import { expect, test } from 'vitest';
import { ProofCache } from '../../src/check/cache.js';
import { checkCompiled } from '../../src/check/check.js';
import { inheritancesOf } from '../../src/check/inheritances.js';
import { studyOf } from '../../src/check/study.js';
import { explain } from '../../src/insight/explain/explain.js';
import { simulate } from '../../src/insight/simulate/simulate.js';
import { compileFiles } from '../support/sources.js';
import { card, caseOf, clue, question } from './support.js';

const VERDICT = [clue('The verdict', 'choose: [Spare her, Arrest her]'), card('Spare her', 'learn: spared')];

/** The first case can end with Ilka spared, arrested, or neither. */
function saga(second, { arrest = 'learn: arrested', evidence = 'the-letter' } = {}) {
  const cases = {
    one: caseOf(question('the-verdict'), ...VERDICT, card('Arrest her', arrest)),
    two: caseOf(`actions: 5\n${question(evidence)}`, ...second),
  };
  const files = Object.entries(cases).flatMap(([id, own]) =>
    Object.entries(own).map(([path, text]) => [`${id}/${path}`, text.replace('id: example', `id: ${id}`)]),
  );
  const pack = 'format: 1\nid: saga\ntitle: Saga\ncases: [one, two]\ncarry: [spared, arrested]\n';
  return compileFiles({ 'pack.yaml': pack, ...Object.fromEntries(files) });
}

const LETTER = clue('The letter', 'requires: not spared');
const errorsOf = (report) => report.diagnostics.filter(({ severity }) => severity === 'error');

test('a case inherits only what some play of the cases before it can end with', () => {
  const [one, two] = saga([LETTER]).cases.map((compiled) => inheritancesOf(studyOf(compiled)));
  expect(one.sets).toEqual([[]]);
  expect(two.sets.map(String).sort()).toEqual(['', 'arrested', 'spared']);
});

test('the solution must be within reach under each inheritance', () => {
  const report = checkCompiled(saga([LETTER]), { analyze: true });
  expect(errorsOf(report)).toMatchObject([{ code: 'unsolvable', carried: ['spared'] }]);
  expect(errorsOf(report)[0].message).toMatch(/^Whoever learned "spared" in case 1 cannot solve case 2/);
  expect(report.analyses[1].solution).toMatchObject({ reachable: true, unsolvableWith: [['spared']] });
});

test('evidence that rests on a carried fact says that the case itself does not teach it', () => {
  const [{ message }] = errorsOf(checkCompiled(saga([clue('The letter')], { evidence: 'spared' })));
  expect(message).toBe(
    'Whoever did not learn "spared" in case 1 cannot solve case 2: no play gets the evidence "spared", because nothing in this case teaches it.',
  );
});

test('a card is as cheap as the best inheritance makes it, and its play says which', () => {
  const cards = [
    clue('The letter', 'cost: 1', 'requires: spared or search'),
    clue('Search', 'cost: 2'),
    clue('Both', 'requires: spared and arrested'),
  ];
  const report = checkCompiled(saga(cards), { analyze: true });
  expect(report.analyses[1].solution).toMatchObject({ par: 1, carried: ['spared'], unsolvableWith: [] });
  expect(errorsOf(report)).toMatchObject([{ code: 'unreachable-card', subject: 'both' }]);
});

test('a move soft-locks if it does under any inheritance', () => {
  const fire = clue('The fire', 'requires: arrested', 'discard: The letter');
  const { diagnostics } = checkCompiled(saga([clue('The letter'), fire]));
  expect(diagnostics.filter((one) => one.subject === 'the-fire')).toMatchObject([
    { code: 'soft-lock', carried: ['arrested'] },
  ]);
});

test('nothing is called unreachable while the inheritances are undecided', () => {
  const report = checkCompiled(saga([clue('The letter', 'requires: spared')]), { limit: 1 });
  const own = errorsOf(report).filter((one) => one.case === 'two');
  expect(own.map(({ code }) => code)).not.toContain('unreachable-card');
});

test('an edit to an earlier case proves a later one again if it changes what is handed on', () => {
  const cache = new ProofCache();
  const cards = [clue('The letter'), clue('Both', 'requires: spared and arrested')];
  expect(errorsOf(checkCompiled(saga(cards), { cache }))).toHaveLength(1);
  expect(errorsOf(checkCompiled(saga(cards, { arrest: 'learn: [arrested, spared]' }), { cache }))).toEqual(
    [],
  );
});

test('an edit to an earlier case proves only that case if it hands on the same', () => {
  const cache = new ProofCache();
  const proved = new Set();
  checkCompiled(saga([LETTER]), { cache });
  const edited = saga([LETTER], { arrest: 'learn: [arrested, cuffed]' });
  const report = checkCompiled(edited, { cache, onProgress: (progress) => proved.add(progress.case) });
  expect([...proved]).toEqual(['one']);
  expect(report).toEqual(checkCompiled(edited));
});

test('explain and simulate look at every inheritance', () => {
  const study = studyOf(saga([LETTER]).cases[1]);
  expect(explain(study, 'fact:arrested')).toMatchObject({
    par: 0,
    carried: ['arrested'],
    carriedFrom: ['one'],
  });
  expect(explain(study, 'solution').unsolvableWith).toEqual([['spared']]);
  const [{ solved, lostBefore }] = simulate(study, { plays: 60 }).players;
  expect(lostBefore).toBeGreaterThan(0);
  expect(solved + lostBefore).toBe(60);
});
