// Findings that speak of the rule at fault: tokens, counting locks, look-ups, hours and endings.
import { describe, expect, test } from 'vitest';
import { analyze } from '../../src/index.js';
import { card, caseOf, clue, findings, question } from './support.js';

const messages = (code, files) => findings(code, files).map(({ message }) => message);
const RESEARCH = 'tokens:\n  research: { start: 1 }';
const dig = (title, ...keys) => clue(title, 'pay: { research: 1 }', ...keys);

describe('cards that spend one token', () => {
  const digs = (...keys) =>
    caseOf(
      `${RESEARCH}\n${question('dig-lab')}`,
      dig('Dig lab'),
      dig('Dig morgue', ...keys),
      dig('Dig archive'),
    );

  test('share one finding, at the worst severity', () => {
    const [finding, ...others] = findings('soft-lock', digs());
    expect(others).toEqual([]);
    expect(finding).toMatchObject({ severity: 'warning', subject: 'dig-morgue', play: ['read dig-morgue'] });
    expect(finding.message).toContain('spends the research that Dig lab (1.2) needs');
    expect(finding.message).toContain('2 other cards can do such harm through the token "research"');
  });

  test('are left out of it by their own allow, which is then used', () => {
    const files = digs('allow: soft-lock');
    expect(findings('soft-lock', files)).toMatchObject([{ subject: 'dig-archive' }]);
    expect(messages('soft-lock', files)[0]).not.toMatch(/"research": .*Dig morgue/);
    expect(findings('unused-allow', files)).toEqual([]);
  });

  test('are all listed by analyze', () => {
    const { softLocks } = analyze(digs()).cases[0].solution;
    expect(softLocks.map(({ by }) => by).sort()).toEqual(['dig-archive', 'dig-morgue']);
  });

  test('keep a finding of their own for other harm', () => {
    const settings = `tokens:\n  research: { start: 2 }\n${question('dig-lab')}`;
    const files = caseOf(settings, dig('Dig lab'), dig('Dig morgue', 'discard: Dig lab'), dig('Dig archive'));
    expect(messages('soft-lock', files)).toContainEqual(
      expect.stringMatching(/^Reading Dig morgue \(1.3\) discards Dig lab/),
    );
  });
});

test('a gain is blamed for the lock or the ending that it works against', () => {
  const settings = `tokens:\n  stress: {}\n${question('the-nurse')}`;
  const fright = clue('A fright', 'gain: { stress: 1 }');
  expect(
    messages('soft-lock', caseOf(settings, fright, clue('The nurse', 'requires: stress < 1')))[0],
  ).toContain('gains stress, which counts against "stress < 1" on The nurse (1.3)');
  const cards = [
    fright,
    clue('The stairs', 'gain: { stress: 1 }'),
    clue('The nurse', 'requires: the-stairs'),
  ];
  expect(messages('soft-lock', caseOf(`${settings}\nendsWhen: stress >= 2`, ...cards))[0]).toContain(
    'brings "endsWhen: stress >= 2" too close',
  );
});

test('cards that lock each other by a count share one finding, which quotes a real lock', () => {
  const ids = ['maid', 'cook', 'groom', 'clerk'];
  const bribes = ids.map((id) =>
    clue(id, `requires: not 2 of (${ids.filter((other) => other !== id).join(', ')})`),
  );
  const found = messages('soft-lock', caseOf(question('maid and cook'), ...bribes));
  expect(found).toEqual([
    expect.stringContaining('one of the 2 cards that the lock "not 2 of (cook, groom, clerk)" of maid'),
  ]);
});

test('an object that is handed in is used up, not tested too early', () => {
  const spend = [
    'requires: coin or ring',
    'branches:',
    '  - if: coin',
    '    discard: Coin',
    '    else: { discard: Ring }',
  ];
  const files = caseOf(
    `start: { open: 1, take: [Coin, Ring] }\n${question('maid and cook')}`,
    card('Coin', 'kind: object'),
    card('Ring', 'kind: object'),
    ...['Maid', 'Cook', 'Groom'].map((title) => clue(title, ...spend)),
  );
  expect(messages('soft-lock', files).at(-1)).toMatch(
    /^Reading Groom \(1.4\) uses up Coin \(1-B\d\), which \w+ \(1.\d\) needs too/,
  );
});

test('a choice that comes too soon names the branch behind it', () => {
  const files = caseOf(
    question('poisoned'),
    clue('The furnace', 'learn: lead'),
    clue('The rehearsal', 'choose: [Ask Ilka, Ask Pohl]'),
    card('Ask Ilka', 'branches:\n  - if: lead\n    learn: poisoned'),
    card('Ask Pohl'),
  );
  expect(messages('soft-lock', files)[0]).toMatch(/too early for the branch "if: lead" of Ask Ilka/);
});

describe('what is out of reach', () => {
  const CLOCK = 'hours: 20 to 22\nlocations:\n  inn: { title: Inn }\n  mill: { title: Mill }';

  test.each([
    [
      'a price',
      caseOf(RESEARCH, clue('Safe', 'pay: { research: 2 }')),
      'players never have enough research to pay for it',
    ],
    [
      'prices together',
      caseOf(RESEARCH, dig('Lab'), dig('Safe', 'requires: lab')),
      'needs more research than players can have: one route pays 2',
    ],
    [
      'the ending',
      caseOf('endsWhen: lab', clue('Lab'), clue('Safe', 'requires: lab')),
      '"endsWhen: lab" ends the investigation first',
    ],
    [
      'its own code',
      caseOf('', card('Safe', 'code: 471\nevidence: digits\nlearn: digits')),
      'it is in a cycle',
    ],
    [
      'news that is tested first',
      caseOf(
        `${CLOCK}\nstart: { open: 1 }`,
        clue('Lab'),
        card('Safe', 'kind: news\ntime: 20\nrequires: lab'),
      ),
      'its lock "lab" hold as hour 20 begins',
    ],
    [
      'a late opener',
      caseOf(
        `${CLOCK}\nstart: { open: [1, inn] }`,
        card('Gossip', 'location: inn\ntime: 22\nopen: mill'),
        card('Safe', 'location: mill\ntime: 20'),
      ),
      /before Gossip \S+ can open it, which is at 22/,
    ],
  ])('for %s says so', (_, files, expected) => {
    expect(messages('unreachable-card', files)).toEqual([expect.stringMatching(expected)]);
  });

  test('for want of visits names the cards and the hour', () => {
    const files = caseOf(
      `${CLOCK}\nstart: { open: [1, inn, mill] }\n${question('room and furnace and cellar')}`,
      card('Room', 'location: inn\ntime: 21'),
      card('Furnace', 'location: mill\ntime: 21'),
      card('Cellar', 'location: inn\ntime: 22'),
    );
    expect(messages('unsolvable', files)[0]).toMatch(/Room \S+ and Furnace \S+ both need hour 21/);
  });

  test('by counting is told as a count', () => {
    const layer = (name, lock = []) =>
      ['a', 'b', 'c', 'd'].map((one) => clue(`${name}-${one}`, 'cost: 1', ...lock));
    const twoOf = (name) => `2 of (${name}-a, ${name}-b, ${name}-c, ${name}-d)`;
    const layers = [
      layer('x'),
      layer('y', [`requires: ${twoOf('x')}`]),
      layer('z', [`requires: ${twoOf('y')}`]),
    ];
    const files = caseOf(`actions: 5\n${question(twoOf('z'))}`, ...layers.flat());
    expect(messages('unsolvable', files)[0]).toContain(
      'needs 6 actions, and the case has 5: 3 groups of cards need 2 actions each',
    );
  });

  test('hides what an allow is for, which is then not called unused', () => {
    const trap = clue('Fire', 'discard: Letter', 'allow: soft-lock');
    expect(findings('unused-allow', caseOf('', trap, card('Letter')))).toEqual([]);
    expect(findings('unused-allow', caseOf('', clue('Fire', 'allow: soft-lock')))).toHaveLength(1);
  });
});

describe('pointless rules', () => {
  test('a token that is never tested, or never changed', () => {
    expect(messages('unused-token', caseOf(RESEARCH, clue('Lab', 'gain: { research: 1 }')))[0]).toContain(
      'Nothing uses',
    );
    expect(messages('unused-token', caseOf(RESEARCH, clue('Lab', 'requires: research > 0')))[0]).toContain(
      'Nothing changes',
    );
    expect(findings('unused-token', caseOf(RESEARCH, dig('Lab')))).toEqual([]);
  });

  test('a penalty that no play pays', () => {
    const files = (after) =>
      caseOf(
        `actions: 9\npenalty: { after: ${after}, points: 1 }\n${question('lab')}`,
        clue('Lab', 'cost: 2'),
      );
    expect([1, 2].map((after) => findings('idle-rule', files(after)).length)).toEqual([0, 1]);
  });

  test('a take only where its card is always discarded by then', () => {
    const files = (...keys) =>
      caseOf(
        '',
        card('Key'),
        clue('Hook', 'take: Key'),
        clue('Thief', 'discard: Key'),
        clue('Fence', 'take: Key', ...keys),
      );
    expect(findings('dead-take', files('requires: thief'))).toMatchObject([{ subject: 'fence' }]);
    expect(findings('dead-take', files())).toEqual([]);
  });

  test('a paid card only where it can come to nothing', () => {
    const files = (...keys) =>
      caseOf(
        'actions: 5',
        card('Shrug'),
        clue('Ask Ann', 'cost: 1', 'take: Shrug', ...keys),
        clue('Ask Bob', 'take: Shrug'),
      );
    expect(findings('paid-card-idle', files())).toMatchObject([{ play: ['read ask-bob', 'read ask-ann'] }]);
    expect(findings('paid-card-idle', files('requires: not ask-bob'))).toEqual([]);
  });
});
