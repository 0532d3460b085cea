import { describe, expect, it } from 'vitest';
import { analyze } from '../../src/index.js';
import { inlinesIn, plainText } from '../../src/model/text.js';
import { casewright } from '../support/cli.js';
import { CASES_FOLDER, cases, shipped } from './shipped.js';

const LARGE_KINDS = ['person', 'news', 'help', 'finale', 'report', 'epilogue'];
const SMALL_KINDS = ['location', 'object', 'event', 'interrogation', 'clue', 'stop'];

const ofKind = (cards, kind) => cards.filter((card) => card.kind === kind);

function countWords(card) {
  const leaves = inlinesIn(card.text).filter((inline) => !inline.children);
  return plainText(leaves).split(/\s+/).length;
}

describe('the shipped cases', () => {
  it('pass a strict check with nothing to report', () => {
    const { status, json } = casewright(['check', 'cases', '--strict', '--format', 'json']);
    expect(json.diagnostics).toEqual([]);
    expect(status).toBe(0);
  });

  it.each(cases)('keep every text of $id short enough for its card', ({ cards }) => {
    const tooLong = cards.filter((card) => countWords(card) > (LARGE_KINDS.includes(card.kind) ? 110 : 70));
    expect(tooLong.map(({ id }) => id)).toEqual([]);
  });

  it.each(['comet-plate', 'vanished-hive'])('include %s, of 12 to 20 cards', (id) => {
    const [{ cards }] = shipped(id).cases;
    expect(cards.length).toBeGreaterThanOrEqual(12);
    expect(cards.length).toBeLessThanOrEqual(20);
  });
});

describe('Death in the Lily House', () => {
  const [kase] = shipped('lily-house').cases;

  it('has 56 cards in 15 decks, 24 actions and 6 points', () => {
    expect(kase.cards).toHaveLength(56);
    expect(kase.decks).toHaveLength(15);
    expect(kase.actions).toBe(24);
    expect(kase.questions.reduce((sum, { points }) => sum + points, 0)).toBe(6);
  });

  it('has locked cards, a taken card, and cards for the questions and the answers', () => {
    expect(kase.cards.filter((card) => card.requires).length).toBeGreaterThan(1);
    expect(kase.cards.flatMap((card) => card.effects.take ?? [])).toEqual(['chart']);
    expect(ofKind(kase.cards, 'questions')).toHaveLength(1);
    expect(ofKind(kase.cards, 'answers')).toHaveLength(1);
  });

  it('has at least ten more paid cards than actions', () => {
    expect(kase.cards.filter((card) => card.cost > 0).length).toBeGreaterThanOrEqual(34);
  });

  it('can be solved for full points, with a par from 14 to 19', () => {
    const [{ solution, bestScore }] = analyze(`${CASES_FOLDER}/lily-house`).cases;
    expect(bestScore).toBe(6);
    expect(solution.par).toBeGreaterThanOrEqual(14);
    expect(solution.par).toBeLessThanOrEqual(19);
  });
});

describe('The Low Water Mysteries', () => {
  const pack = shipped('low-water').cases;
  const cards = pack.flatMap((kase) => kase.cards);

  it('has four clock cases of at least 30 cards, one of at least 90', () => {
    const sizes = pack.filter((kase) => kase.hours.length > 0).map((kase) => kase.cards.length);
    expect(sizes).toHaveLength(4);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(30);
    expect(Math.max(...sizes)).toBeGreaterThanOrEqual(90);
  });

  it('plays on both sides of its board, and carries its persons forward', () => {
    expect(pack.map((kase) => kase.side)).toEqual(['Town', 'Valley', 'Town', 'Valley']);
    expect(pack.map((kase) => kase.earlierPersons.length)).toEqual([0, 7, 11, 15]);
  });

  it('uses every kind of card of the clock system', () => {
    expect(new Set(cards.map((card) => card.kind))).toEqual(new Set([...LARGE_KINDS, ...SMALL_KINDS]));
  });

  it.each(pack)('has spans of hours, discs, a branch and a choice offered again in $id', (kase) => {
    expect(kase.cards.some(({ time }) => time && time.from < time.to)).toBe(true);
    expect(kase.cards.some(({ effects }) => effects.gain)).toBe(true);
    expect(kase.cards.some(({ branches }) => branches.length > 0)).toBe(true);
    const choices = kase.cards.flatMap(({ effects }) => effects.choose?.join() ?? []);
    expect(new Set(choices).size).toBeLessThan(choices.length);
  });

  it('has stop cards among the locations', () => {
    const kindAt = (number) => cards.find((card) => card.number === number)?.kind;
    const neighbour = (card, offset) => card.number.replace(/\d+$/, (place) => Number(place) + offset);
    const between = ofKind(cards, 'stop').filter((stop) =>
      [-1, 1].every((offset) => kindAt(neighbour(stop, offset)) === 'location'),
    );
    expect(between).toHaveLength(3);
  });
});
