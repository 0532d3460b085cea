// Tokens, look-ups, carried facts and penalties, as they are played.
import { describe, expect, test } from 'vitest';
import * as runtime from '../../src/runtime/index.js';
import { card, caseFiles, caseOf, compiledWell, DECK, HALL, played, refusalOf } from '../support/playing.js';

const text = (blocks) => blocks.map(({ children }) => runtime.plainText(children)).join(' ');

describe('tokens', () => {
  const kase = caseOf(
    `${DECK} | tokens: { coin: { start: 2, supply: 3, title: Crown }, stress: {} } | endsWhen: stress >= 2`,
    HALL,
    card('Bribe', 'deck: 1 | pay: { coin: 2 } | branches: [{ if: coin = 0, learn: broke }]'),
    card('Purse', 'deck: 1 | gain: { coin: 5 } | lose: { coin: 1, stress: 4 }'),
    card('Gift', 'deck: 1 | take: Dear'),
    card('Fork', 'deck: 1 | choose: [Dear, Fair]'),
    card('Last', 'deck: 1 | cost: 3 | pay: { coin: 1 } | gain: { coin: 2 }'),
    card('Fright', 'deck: 1 | gain: { stress: 2 } | take: Dear | choose: [Fair, Bribe]'),
    card('Dear', 'pay: { coin: 3 }'),
    card('Fair', 'pay: { coin: 1 }'),
  );

  test('a price is paid before the branches are tested', () => {
    expect(played(kase, 'read bribe')).toMatchObject({ tokens: { coin: 0 }, facts: ['broke'] });
  });

  test('gain stops at the supply, and then lose stops at zero', () => {
    expect(played(kase, 'read purse').tokens).toEqual({ coin: 2, stress: 0 });
  });

  test('choose pays, and take does not', () => {
    expect(refusalOf(kase, 'read fork', 'choose dear')).toBe('too-few-tokens');
    expect(played(kase, 'read fork', 'choose fair').tokens.coin).toBe(1);
    expect(played(kase, 'read gift').tokens.coin).toBe(2);
  });

  test('a choice lapses if no option can be paid', () => {
    expect(played(kase, 'read bribe', 'read fork').choices).toEqual([]);
  });

  test('the last action pays its price, and gains nothing', () => {
    expect(played(kase, 'read last')).toMatchObject({ over: true, tokens: { coin: 1 } });
  });

  test('endsWhen waits for what the move reveals, but not for its choices', () => {
    expect(played(kase, 'read fright')).toMatchObject({
      over: true,
      read: ['hall', 'fright', 'dear'],
      choices: [],
    });
  });

  test('players see titles and prices, and a state is never changed', () => {
    const start = runtime.startGame(kase);
    runtime.step(kase, start, 'read bribe');
    const { tokens, faceDown } = runtime.playerView(kase, start);
    expect(tokens[0]).toEqual({ title: 'Crown', count: 2, supply: 3 });
    expect(faceDown[0].visible.price).toEqual(['Pay 2 Crown tokens']);
  });
});

test('hours compare by place, and the start is in the first hour', () => {
  const kase = caseOf(
    'hours: 23 to 1 | endsWhen: hour > 0 | start: { open: 1, branches: [{ if: hour = 23, learn: early }] }',
    HALL,
    card('Late', 'deck: 1 | requires: hour > 23'),
  );
  expect(refusalOf(kase, 'read late')).toBe('locked');
  expect(played(kase, 'wait', 'read late')).toMatchObject({ facts: ['early'], over: false });
  expect(played(kase, 'wait', 'wait').over).toBe(true);
});

describe('look-ups', () => {
  const kase = caseOf(
    `${DECK} | misses: { cost: 2, text: It holds. } | penalty: { after: 1, points: 2 }
questions: [{ ask: Who?, options: [Ann, Bo], answer: Ann, evidence: safe, points: 3 }]
ratings: [{ points: 2 to 3, text: Brisk. }, { points: 0 to 1, text: Slow. }]`,
    HALL,
    card('Ann', 'kind: person | otherwise: She shrugs.'),
    card('Scarf', 'deck: 1'),
    card('Fire', 'deck: 1 | discard: Scarf | open: Safe'),
    card('Safe', 'code: [0471, 5 EC] | evidence: Scarf | cost: 1 | front: A dial | hints: [Look., Count.]'),
    card('Vault', 'code: Open Sesame! | evidence: Hall | requires: Safe | hints: Knock.'),
    card('Asked', 'combine: [Ann, Scarf]'),
  );
  const start = runtime.startGame(kase);

  test.each(['0471', '5ec', ' 5-E.C ', '０４７１'])(
    'the code %j is recorded as a read, evidence or not',
    (code) => {
      expect(played(kase, `enter ${code}`)).toMatchObject({ moves: ['read safe'], actions: 2 });
    },
  );

  test('a pair goes by ids or numbers, in either order, while both lie face up', () => {
    expect(played(kase, 'read scarf', 'combine 1.2 ann').moves[1]).toBe('read asked');
    expect(refusalOf(kase, 'combine ann scarf')).toBe('not-face-up');
    expect(refusalOf(kase, 'read scarf', 'read fire', 'read asked')).toBe('not-face-up');
    expect(refusalOf(kase, 'combine ann ann')).toBe('same-card');
  });

  test('a card that cannot be read now costs nothing, and can be tried again', () => {
    expect(refusalOf(kase, 'enter open sesame')).toBe('locked');
    expect(played(kase, 'enter 0471', 'enter open sesame').read).toContain('vault');
  });

  test('a miss has a reply, passes the turn, and pays as far as the actions go', () => {
    expect(text(runtime.step(kase, start, 'enter 471').miss)).toBe('It holds.');
    expect(text(runtime.step(kase, start, 'combine hall ann').miss)).toBe('She shrugs.');
    expect(played(kase, 'players 2', 'enter 1')).toMatchObject({
      moves: ['players 2', 'miss'],
      turn: 2,
      actions: 1,
    });
    expect(played(kase, 'miss', 'combine hall ann')).toMatchObject({ actions: 0, over: true });
    expect(refusalOf(kase, 'finish', 'enter 1')).toBe('investigation-over');
  });

  test('a case without them has no such moves', () => {
    const reasons = ['enter 1', 'combine hall hall', 'miss'].map((move) =>
      refusalOf(caseOf(DECK, HALL), move),
    );
    expect(reasons).toEqual(['no-codes', 'no-pairs', 'not-a-move']);
  });

  test('the view gives away no code, pair or hint, even after an open', () => {
    const { view } = played(kase, 'read scarf');
    expect(view.moves).toEqual(['read 1.3', 'finish']);
    expect(JSON.stringify([view, played(kase, 'read fire').view])).not.toMatch(/0471|sesame|Look\.|1-B/i);
    expect(view.lookUps.puzzles).toEqual([{ number: 1, caption: ['A dial'], hints: 2 }]);
    expect(played(kase, 'read safe').view.lookUps.puzzles).toEqual([{ number: 2, hints: 1 }]);
    expect([1, 2, 3].map((hint) => runtime.hintFor(kase, 1, hint))).toEqual([
      ['Look.'],
      ['Count.'],
      undefined,
    ]);
  });

  test.each([
    [['read safe', 'finish'], 3, 'Brisk.'],
    [['miss', 'finish'], 1, 'Slow.'],
    [['miss', 'miss'], 0, 'Slow.'],
  ])('the penalty after %j leaves %i points', (moves, points, rating) => {
    const [score] = played(kase, ...moves, 'answer 1 1 Ann').view.questions.scores;
    expect([score.points, text(score.rating)]).toEqual([points, rating]);
  });
});

describe('carried facts', () => {
  const start = 'start: { open: 1, branches: [{ if: spared, take: Letter }] }';
  const { bundle } = compiledWell({
    'pack.yaml': 'format: 1\nid: box\ntitle: Box\ncases: [a, b, c]\ncarry: [bribed, spared]\n',
    ...caseFiles(DECK, [HALL, card('Mercy', 'deck: 1 | learn: [spared, local]')], 'a', 'a/'),
    ...caseFiles(DECK, [HALL], 'b', 'b/'),
    ...caseFiles(start, [HALL, card('Letter', 'kind: object')], 'c', 'c/'),
  });
  const playOn = (campaign, ...moves) => {
    const { kase, state } = runtime.currentGame(bundle, campaign);
    const ended = moves.reduce((one, move) => runtime.step(kase, one, move).state, state);
    return runtime.nextCase(bundle, runtime.updateCampaign(campaign, ended)).campaign;
  };
  const campaign = playOn(playOn(runtime.startCampaign(bundle), 'read mercy', 'finish'), 'finish');
  const { kase, state } = runtime.currentGame(bundle, campaign);

  test('are known in every later case, from before its start', () => {
    expect(state).toMatchObject({ facts: ['spared'], read: ['hall', 'letter'] });
    expect(runtime.playerView(kase, state)).toMatchObject({ packMarks: ['B'], marks: [] });
    expect(bundle.cases.map(runtime.startGame)[2].facts).toEqual([]);
  });

  test('outlive undo and saving', () => {
    expect(runtime.undo(kase, runtime.step(kase, state, 'finish').state)).toEqual(state);
    expect(runtime.loadGame(kase, runtime.saveGame(state)).state).toEqual(state);
    expect(runtime.loadCampaign(bundle, runtime.saveCampaign(campaign, bundle)).campaign).toEqual(campaign);
  });
});
