// Cases for the rules that a bundle names under `needs`.
import { caseFiles, packFiles } from './sources.mjs';

const object = (keys) => ({ kind: 'object', ...keys });

const tokens = caseFiles(
  'needs-tokens',
  {
    actions: 1,
    tokens: { coin: { start: 1, supply: 3, title: 'Coin' }, fear: {} },
    start: { open: 1, gain: { fear: 1 } },
  },
  {
    top: { deck: 1 },
    earn: { deck: 1, gain: { coin: 3 }, lose: { coin: 1, fear: 2 } },
    buy: { deck: 1, pay: { coin: 1 }, branches: [{ if: 'coin = 0', learn: 'broke' }] },
    gift: { deck: 1, take: 'dear' },
    offer: { deck: 1, choose: ['dear', 'cheap'] },
    last: { deck: 1, cost: 1, pay: { coin: 1 }, gain: { fear: 1 }, lose: { coin: 1 } },
    dear: object({ pay: { coin: 2 } }),
    cheap: object({ pay: { coin: 1, fear: 1 } }),
  },
);

const comparing = (name, value) =>
  Object.fromEntries(
    Object.entries({ below: '<', 'up-to': '<=', at: '=', from: '>=', above: '>' }).map(([word, sign]) => [
      `${name}-${word}`,
      { deck: 1, requires: `${name} ${sign} ${value}` },
    ]),
  );

const comparisons = caseFiles(
  'needs-comparisons',
  {
    hours: '23 to 1',
    tokens: { coin: {} },
    start: { open: 1, branches: [{ if: 'hour = 23', learn: 'at-first' }] },
  },
  {
    top: { deck: 1 },
    one: { kind: 'news', time: 0, gain: { coin: 1 } },
    two: { kind: 'news', time: 1, gain: { coin: 1 } },
    ...comparing('coin', 1),
    ...comparing('hour', 0),
  },
);

const endings = packFiles(
  'needs-ending',
  {},
  {
    later: [
      { hours: '8 to 10', tokens: { fear: {} }, endsWhen: 'fear >= 2', start: { open: 1 } },
      {
        top: { deck: 1 },
        scare: { deck: 1, gain: { fear: 1 } },
        shock: { deck: 1, gain: { fear: 1 }, choose: ['calm', 'panic'] },
        passing: { deck: 1, gain: { fear: 2 }, take: 'relief' },
        storm: { kind: 'news', time: 10, gain: { fear: 1 } },
        calm: object(),
        panic: object({ gain: { fear: 1 } }),
        relief: object({ lose: { fear: 2 } }),
      },
    ],
    'at-once': [{ endsWhen: 'top', start: { open: 1 } }, { top: { deck: 1 } }],
  },
);

const lookUps = caseFiles(
  'needs-look-ups',
  { actions: 3, misses: { cost: 2, text: 'No luck.' }, start: { open: [1, 'safe'] } },
  {
    top: { deck: 1, otherwise: 'It is blank.' },
    key: { deck: 1, otherwise: 'It does not fit.' },
    drop: { deck: 1, discard: ['key', 'vault'] },
    offer: { deck: 1, choose: ['safe', 'door'] },
    safe: object({
      code: ['471', '5 EC'],
      evidence: 'key',
      cost: 1,
      front: 'The safe',
      hints: ['Look.', 'Count.'],
    }),
    vault: object({ code: 'Été', evidence: 'safe', requires: 'safe', hints: ['Later.'] }),
    door: object({ combine: ['top', 'key'] }),
  },
);

const plainMisses = packFiles(
  'needs-free-misses',
  {},
  {
    codes: [{ start: { open: 1 } }, { top: { deck: 1 }, safe: object({ code: '7', evidence: 'top' }) }],
    pairs: [
      { start: { open: 1 } },
      { top: { deck: 1 }, key: { deck: 1 }, door: object({ combine: ['top', 'key'] }) },
    ],
  },
);

const carry = packFiles(
  'needs-carry',
  { carry: ['spared', 'bribed'] },
  {
    first: [
      { start: { open: 1 } },
      {
        top: { deck: 1 },
        spare: { deck: 1, learn: ['spared', 'local'] },
        bribe: { deck: 1, learn: 'bribed' },
      },
    ],
    second: [
      { start: { open: 1, branches: [{ if: 'spared', take: 'thanks' }] } },
      { top: { deck: 1 }, honest: { deck: 1, requires: 'not bribed' }, thanks: object() },
    ],
  },
);

const penalty = caseFiles(
  'needs-penalty',
  {
    players: 1,
    actions: 4,
    penalty: { after: 1, points: 2 },
    misses: { cost: 1 },
    start: { open: 1 },
    questions: [{ ask: 'Who?', options: ['Ann', 'Bob'], answer: 'Ann', evidence: 'top', points: 3 }],
    ratings: [
      { points: '0 to 2', text: 'Slow.' },
      { points: 3, text: 'Quick.' },
    ],
  },
  { top: { deck: 1 }, near: { deck: 1, cost: 1 }, far: object({ code: '9', evidence: 'top', cost: 2 }) },
);

export const NEEDED_RULES = {
  'needs-tokens': tokens,
  'needs-comparisons': comparisons,
  'needs-ending': endings,
  'needs-look-ups': lookUps,
  'needs-free-misses': plainMisses,
  'needs-carry': carry,
  'needs-penalty': penalty,
};
