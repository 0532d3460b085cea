// Cases for the rules that every runtime has. Their bundles need nothing.
import { caseFiles, packFiles } from './sources.mjs';

const object = (keys) => ({ kind: 'object', ...keys });

const budget = caseFiles(
  'budget',
  { actions: 3, players: '1 to 3', start: { open: 1 } },
  {
    top: { deck: 1, says: 'Some *text*, and [[prize]].' },
    free: { deck: 1, open: 2, front: 'A caption' },
    dear: { deck: 1, cost: 2, learn: 'paid' },
    last: {
      deck: 1,
      cost: 1,
      learn: 'known',
      discard: 'top',
      open: 'loose',
      take: 'prize',
      branches: [{ if: 'paid', learn: 'both' }],
    },
    second: { deck: 2, learn: 'opened' },
    below: { deck: 2, cost: 1, open: [2, 1] },
    qr: { deck: 2, kind: 'questions' },
    loose: object(),
    prize: object({ cost: 3, requires: 'both' }),
  },
);

const locks = caseFiles(
  'locks',
  { start: { open: 1 } },
  {
    top: { deck: 1 },
    a: { deck: 1, learn: 'x' },
    b: { deck: 1, learn: 'y' },
    drop: { deck: 1, discard: 'a' },
    negated: { deck: 1, requires: 'not a' },
    both: { deck: 1, requires: 'x and b' },
    either: { deck: 1, requires: 'a or y' },
    two: { deck: 1, requires: '2 of (a, y, drop)' },
  },
);

const effects = caseFiles(
  'effects',
  {
    start: {
      learn: 'begun',
      open: 1,
      branches: [{ if: 'begun', learn: 'too-early', else: { learn: 'in-time' } }],
    },
  },
  {
    top: { deck: 1 },
    ordered: {
      deck: 1,
      take: ['outer', 'gone', 'later'],
      open: 2,
      discard: 'gone',
      learn: 'x',
      branches: [{ if: 'x', learn: 'again', else: { discard: 'later' } }],
    },
    teach: { deck: 1, learn: 'x' },
    retake: { deck: 1, take: ['later', 'outer'] },
    clear: { deck: 1, discard: 2 },
    self: { deck: 1, discard: 'self', learn: 'vanished' },
    second: { deck: 2, branches: [{ if: 'x and not outer', learn: 'opened-first' }] },
    under: { deck: 2 },
    outer: object({ take: 'inner' }),
    inner: object({ take: 'outer', branches: [{ if: 'later', learn: 'after' }] }),
    gone: object({ learn: 'seen' }),
    later: object(),
  },
);

const choices = caseFiles(
  'choices',
  { actions: 2, start: { open: 1 } },
  {
    top: { deck: 1 },
    key: { deck: 1, learn: 'x' },
    ask: { deck: 1, choose: ['left', 'right'], branches: [{ if: 'x', choose: ['left', 'barred'] }] },
    again: { deck: 1, cost: 1, choose: ['left', 'barred'] },
    final: { deck: 1, cost: 1, choose: ['right', 'deep'] },
    left: { kind: 'interrogation', cost: 2 },
    right: { kind: 'interrogation', choose: ['deep', 'left'] },
    barred: { kind: 'interrogation', requires: 'x and right' },
    deep: { kind: 'event', discard: 'barred' },
  },
);

const clock = caseFiles(
  'clock',
  {
    hours: '23 to 1',
    actions: 2,
    discs: { start: 1, supply: 2 },
    board: { Town: ['North'] },
    locations: { mill: { title: 'Mill', district: 'North' }, inn: { title: 'Inn', district: 'North' } },
    start: { open: 'mill' },
  },
  {
    dusk: { kind: 'news', time: 23, open: 'note' },
    midnight: { kind: 'news', time: 0, learn: 'late', open: 'inn' },
    rumour: { kind: 'news', time: 0, requires: 'late and early', choose: ['left', 'right'] },
    fire: { kind: 'news', time: 1, requires: 'not note', discard: 'inn' },
    early: { location: 'mill', time: 23, gain: { discs: 1 } },
    span: { location: 'mill', time: '23 to 0' },
    dawn: { location: 'mill', time: 1, cost: 2, gain: { discs: 1 } },
    bar: { location: 'inn', gain: { discs: 3 } },
    cellar: { location: 'inn', time: '0 to 1' },
    note: object({ cost: 1 }),
    left: { kind: 'event', requires: 'span' },
    right: { kind: 'event', requires: 'span' },
  },
);

const visits = caseFiles(
  'visits',
  { hours: '8 to 9', locations: { mill: { title: 'Mill' } }, start: { open: ['mill', 'map'] } },
  { one: { location: 'mill' }, two: { location: 'mill' }, map: object() },
);

const noClock = caseFiles(
  'no-clock',
  { locations: { mill: { title: 'Mill' } }, start: { open: 'mill' } },
  { one: { location: 'mill' }, two: { location: 'mill' } },
);

const questions = caseFiles(
  'questions',
  {
    players: '1 to 2',
    start: { open: 1 },
    questions: [
      {
        ask: 'Who?',
        options: ['The *Café* cook', 'Red', 'RED'],
        answer: 'RED',
        evidence: 'top',
        points: 2,
        explanation: 'Because.',
      },
      { ask: 'Why?', answer: 'Greed', evidence: 'top' },
    ],
    ratings: [
      { points: '1 to 2', text: 'Fair.' },
      { points: 0, text: 'Poor.' },
      { points: 3, text: 'Good.' },
    ],
  },
  {
    top: { deck: 1 },
    ask: { deck: 1, kind: 'questions' },
    tell: { deck: 1, kind: 'answers' },
    report: { kind: 'report' },
  },
);

const labyrinth = {
  start: 'gate',
  junctions: { gate: { A: 'fork', B: 'swan' }, fork: { C: 'lion', D: 'swan' } },
};
const finales = { caught: { kind: 'finale', exit: 'lion' }, mistaken: { kind: 'finale', exit: 'swan' } };

const accusation = packFiles(
  'accusation',
  { players: 1 },
  {
    first: [
      {
        accusation: { culprit: 'ann', evidence: 'ann', labyrinth },
        questions: [{ ask: 'How?', options: ['Rope', 'Key'], answer: 'Key', evidence: 'ann' }],
      },
      {
        ann: { kind: 'person', letters: ['A', 'C'] },
        bob: { kind: 'person', letters: ['A', 'D'] },
        ...finales,
        epilogue: { kind: 'epilogue' },
        report: { kind: 'report' },
      },
    ],
    second: [
      { start: { open: 1 }, accusation: { culprit: 'ann', evidence: 'top', labyrinth, text: 'Accuse.' } },
      {
        top: { deck: 1 },
        'needs-bob': { deck: 1, requires: 'bob' },
        cy: { kind: 'person', letters: ['B'] },
        nudge: { kind: 'help' },
        shove: { kind: 'help' },
        ...finales,
      },
    ],
  },
);

export const FIRST_RULES = {
  budget,
  locks,
  effects,
  choices,
  clock,
  visits,
  'no-clock': noClock,
  questions,
  accusation,
};
