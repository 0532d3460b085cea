import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as runtime from '../../src/runtime/index.js';
import { compiledWell, PACK, QUIZ } from '../support/playing.js';

const { bundle } = compiledWell(PACK);
const quiz = compiledWell(QUIZ).cases[0].model;
const fixture = (name) =>
  readFileSync(new URL(`../fixtures/format-1/saves/${name}`, import.meta.url), 'utf8');

const JUNK = [
  '',
  '{',
  'null',
  '[]',
  '7',
  '{}',
  '{"format":1}',
  '{"format":"1"}',
  undefined,
  null,
  7,
  [],
  () => {},
];

describe('opening a bundle', () => {
  test('takes text or data, and ignores fields that it does not know', () => {
    const later = {
      ...bundle,
      soundtrack: [],
      cases: bundle.cases.map((kase) => ({ ...kase, mood: 'dark' })),
    };
    const opened = runtime.openBundle(`\uFEFF${JSON.stringify(later)}`);
    expect(
      runtime.replay(runtime.findCase(opened.bundle, 'two'), ['finish', 'accuse bram']).state.stars,
    ).toBe(5);
    expect(runtime.openBundle(bundle)).toEqual({ ok: true, bundle });
  });

  test('refuses a format or a need that it does not know', () => {
    expect(runtime.openBundle({ format: 2 }).reason).toBe('unknown-format');
    expect(runtime.openBundle({ ...bundle, needs: ['dice'] })).toMatchObject({
      reason: 'unknown-need',
      message: expect.stringContaining('dice'),
    });
  });

  test('refuses what is no bundle', () => {
    for (const data of [...JUNK, { ...bundle, cases: [] }, { ...bundle, cases: [{ id: 'one' }] }]) {
      expect(runtime.openBundle(data).reason).toBe('not-a-bundle');
    }
  });
});

describe('a saved game', () => {
  test('of format 1 still loads, and is written the same', () => {
    const { state } = runtime.loadGame(quiz, fixture('game.json'));
    expect(state).toMatchObject({
      players: 2,
      over: true,
      actions: 1,
      answers: [{ right: true }, { text: 'For # and silver' }],
    });
    expect(runtime.saveGame(state)).toBe(fixture('game.json'));
  });

  test('holds ids, however the moves were typed', () => {
    const { state } = runtime.stepText(quiz, runtime.startGame(quiz), '  READ 1.2 ');
    expect(JSON.parse(runtime.saveGame(state)).moves).toEqual(['read desk']);
    expect(runtime.loadGame(quiz, runtime.saveGame(state))).toEqual({ ok: true, state });
  });

  test('that no longer fits names the first move that fails', () => {
    const dearer = compiledWell({
      ...QUIZ,
      'case.yaml': QUIZ['case.yaml'].replace('actions: 3', 'actions: 1'),
    });
    expect(runtime.loadGame(dearer.cases[0].model, fixture('game.json'))).toMatchObject({
      reason: 'move-does-not-fit',
      index: 2,
      move: 'read chest',
      because: 'investigation-over',
      message: expect.stringContaining('move 3, "read chest"'),
    });
  });

  test('is refused if it is malformed, newer, or for another case', () => {
    for (const saved of [
      ...JUNK,
      { format: 1, case: 'quiz', moves: [1] },
      { format: 1, pack: 'box', games: [null] },
    ]) {
      expect(runtime.loadGame(quiz, saved).reason).toBe('not-a-save');
      expect(runtime.loadCampaign(bundle, saved).reason).toBe('not-a-save');
    }
    expect(runtime.loadGame(quiz, { format: 2 }).reason).toBe('unknown-format');
    expect(runtime.loadGame(bundle.cases[0], fixture('game.json')).reason).toBe('other-case');
  });
});

describe('a saved campaign', () => {
  const saved = JSON.parse(fixture('campaign.json'));

  test('of format 1 still loads with its progress, and is written the same', () => {
    const { campaign } = runtime.loadCampaign(bundle, saved);
    expect(runtime.campaignProgress(bundle, campaign)).toEqual([
      { case: 'one', title: 'Case one', status: 'closed', outcome: 'solved', stars: 4, scores: null },
      { case: 'two', title: 'Case two', status: 'playing', outcome: null, stars: null, scores: null },
    ]);
    expect(runtime.saveCampaign(campaign)).toBe(fixture('campaign.json'));
    expect(runtime.nextCase(bundle, campaign).reason).toBe('no-next-case');
  });

  test.each([
    ['other-pack', { pack: 'crate' }],
    ['other-case', { games: saved.games.toReversed() }],
    ['case-not-closed', { games: [{ case: 'one', moves: [] }, saved.games[1]] }],
    ['move-does-not-fit', { games: [saved.games[0], { case: 'two', moves: ['read attic'] }] }],
  ])('is refused with %s', (reason, change) => {
    expect(runtime.loadCampaign(bundle, { ...saved, ...change })).toMatchObject({ ok: false, reason });
  });
});

test('undo gives the state before the last move', () => {
  const before = runtime.replay(quiz, ['read desk']).state;
  expect(runtime.undo(quiz, runtime.step(quiz, before, 'read chest').state)).toEqual(before);
});
