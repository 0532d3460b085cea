import { expect, it } from 'vitest';
import { percent } from '../../src/insight/simulate/percent.js';
import { casewright } from '../support/cli.js';
import { cellar, mill } from './cases.js';

const simulate = (folder: string, ...flags: string[]) =>
  casewright(['simulate', folder, '--format', 'json', ...flags]).json;

it('measures what can be worked out by hand', () => {
  // The first move is the key or the bonfire, at even odds, and it settles the play.
  const { players } = simulate(cellar(), '--plays', '1000');
  expect(players.map(({ player }) => player)).toEqual(['random', 'leads']);
  for (const { solved, scores, meanScore, cards, losses } of players) {
    expect(solved / 1000).toBeCloseTo(0.5, 1);
    expect(meanScore).toBe(solved / 1000);
    expect(scores).toEqual([
      { points: 0, plays: 1000 - solved },
      { points: 1, plays: solved },
    ]);
    expect(cards.map(({ plays }) => plays)).toEqual([1000, solved, solved, 1000, 0]);
    expect(losses).toEqual([
      { move: 'read light-a-bonfire', hour: null, plays: 1000 - solved, softLocks: 1000 - solved },
    ]);
  }
});

it('gives the same plays for a seed, and others for another', () => {
  const [first, again, other] = ['7', '7', '8'].map((seed) =>
    simulate('cases/comet-plate', '--plays', '50', '--seed', seed),
  );
  expect(again).toEqual(first);
  expect(other.players).not.toEqual(first.players);
});

it('does better by following leads than at random', () => {
  const [random, leads] = simulate('cases/low-water/4-last-night', '--plays', '100').players;
  expect(leads.solved).toBeGreaterThan(random.solved);
});

it('writes its figures as text, also for a case that has no solution or cannot be solved', () => {
  const text = (folder: string) => casewright(['simulate', folder, '--plays', '20']).stdout;
  expect(text(cellar())).toMatch(/\d+% +\d+% +read Light a bonfire \(1\.4\): a soft-lock/);
  expect(text(cellar('ghost'))).toMatch(/No play can solve the case.* 0% +0% +All of it/s);
  expect(text(mill())).toMatch(/no solution yet.*100% +100% +Flour/s);
});

it.each([
  ['--plays', '0'],
  ['--seed', '1.5'],
])('refuses %s %s', (...flag) => {
  const refused = casewright(['simulate', cellar(), ...flag]);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('whole number') });
});

it('never rounds a share to never or always', () => {
  expect([0, 1, 500, 999, 1000].map((part) => percent(part, 1000))).toEqual([
    '0%',
    '<1%',
    '50%',
    '>99%',
    '100%',
  ]);
});
