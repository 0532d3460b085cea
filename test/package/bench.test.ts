// The benchmark's figures mean something only if both sides get sound input of the stated size.
import { Compiler } from 'inkjs/full';
import { expect, test } from 'vitest';
import { generateClockCase, generateDeckCase } from '../../scripts/bench/generate.mjs';
import { toInk } from '../../scripts/bench/ink.mjs';
import { check } from '../../src/index.js';
import { card, withSettings } from '../support/sources.js';

test.each([
  ['deck', generateDeckCase, 56],
  ['clock', generateClockCase, 110],
])('a generated %s case is seeded, has the published size, and can be solved', (_, generate, size) => {
  expect(generate(3)).toEqual(generate(3));
  const { ok, summaries } = check(generate(3));
  expect(ok).toBe(true);
  expect(summaries).toMatchObject([{ investigationCards: size, reachable: size, undecided: 0 }]);
});

test('the ink story has the same texts and locks', () => {
  const text = 'A {brace} // and -> an arrow | too.';
  const cards = card('Hall', 'deck: 1\nlearn: key', text) + card('Safe', 'deck: 1\nrequires: key');
  const story = new Compiler(toInk(check(withSettings({ 'cards.md': cards })).bundle)).Compile();
  const choices = () => story.currentChoices.map((choice) => choice.text);
  story.ContinueMaximally();
  expect(choices()).toEqual(['Hall', 'Finish']);
  story.ChooseChoiceIndex(0);
  expect(story.ContinueMaximally().trim()).toBe(text);
  expect(choices()).toEqual(['Safe', 'Finish']);
});
