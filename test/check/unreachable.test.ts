import { describe, expect, test } from 'vitest';
import { check } from '../../src/index.js';
import { card, caseOf, clue, findings, question, wording } from './support.js';

const CLOCK = 'hours: 8 to 10\nlocations:\n  inn: { title: The Inn, district: Town }';
const visit = (title, ...keys) => card(title, ['location: inn', ...keys].join('\n'));

describe('an unreachable card says why', () => {
  const why = (files) => wording('unreachable-card', files);

  test('nothing puts it in play, and what is lost with it is not reported again', () => {
    const files = caseOf('', card('The loft', 'deck: 2\ntake: Oilskin'), card('Oilskin'));
    expect(why(files)).toMatchInlineSnapshot(`
      "error: The loft (2.1) can never be read: nothing puts it in play. Lost with it: Oilskin (1-B2).
      hint: Add "open: 2" or "take: The loft" to another card, or to "start"."
    `);
  });

  test('its lock is in a cycle', () => {
    const files = caseOf('', clue('The chest', 'requires: the-key'), clue('The key', 'requires: the-chest'));
    expect(why(files)).toMatchInlineSnapshot(`
      "error: The chest (1.2) can never be read: it is in a cycle. It needs The key (1.3), which needs The chest (1.2). Lost with it: The key (1.3).
      hint: Break the cycle: drop a "requires", or let another card open one of these or teach what it needs."
    `);
  });

  test('its lock can never open', () => {
    expect(why(caseOf('', clue('The chest', 'requires: not the-quay')))).toMatchInlineSnapshot(`
      "error: The chest (1.2) can never be read: its lock "not the-quay" can never open.
      hint: Change its "requires", or make sure that what it names can be had."
    `);
  });

  test('it needs more actions than the case has', () => {
    const files = caseOf(
      'actions: 3',
      clue('Hire a boat', 'cost: 2'),
      clue('Drag the cistern', 'cost: 2', 'requires: hire-a-boat'),
    );
    expect(why(files)).toMatchInlineSnapshot(`
      "error: Drag the cistern (1.3) needs 4 actions, and the case has 3.
      hint: The cheapest route pays for Hire a boat (1.2) and Drag the cistern (1.3). Make it cheaper, or raise "actions"."
    `);
  });

  test('the last action cuts off what it would take', () => {
    const files = caseOf('actions: 1', clue('Dig', 'cost: 1', 'take: Oilskin'), card('Oilskin'));
    expect(why(files)).toMatchInlineSnapshot(`
      "error: Oilskin (1-B2) needs 2 actions, and the case has 1: its route pays the last action, and after that nothing is opened, taken or read.
      hint: The cheapest route pays for Dig (1.2). Make it cheaper, or raise "actions"."
    `);
  });

  test('the number of actions that it needs allows for the last action', () => {
    const files = (actions) =>
      caseOf(
        `actions: ${actions}`,
        clue('The map', 'cost: 2'),
        clue('Dig', 'cost: 1', 'choose: [Oilskin, Mud]'),
        card('Oilskin', 'requires: the-map'),
        card('Mud'),
      );
    expect(why(files(2))).toContain(
      'needs 4 actions, and the case has 2: its route pays 3, and after the last action',
    );
    expect(why(files(4))).toBe('');
  });

  test('its hour has passed before it can be opened', () => {
    const files = caseOf(
      CLOCK,
      card('Late news', 'kind: news\ntime: 10\nopen: inn'),
      visit('Breakfast', 'time: 8'),
    );
    expect(why(files)).toMatchInlineSnapshot(`
      "error: Breakfast (1-B2) can never be read: its hour has passed before Late news (1-A1) can open it, which is at 10 at the earliest.
      hint: Give it a later "time", or open it sooner."
    `);
  });

  test('it needs two visits in one hour', () => {
    const files = caseOf(
      `start:\n  open: [1, inn]\n${CLOCK}`,
      visit('The bar', 'time: 8'),
      visit('The yard', 'time: 8', 'requires: the-bar'),
    );
    expect(why(files)).toMatchInlineSnapshot(`
      "error: The yard (1-B3) needs more visits than its hours and the discs allow: The bar (1-B2) and The yard (1-B3) both need hour 8.
      hint: Give one of these a longer "time", or hand out a disc before then."
    `);
  });

  test('it needs both sides of a choice', () => {
    const files = caseOf(
      '',
      clue('The pilot', 'choose: [Flatter him, Threaten him]'),
      card('Flatter him'),
      card('Threaten him'),
      clue('The truth', 'requires: flatter-him and threaten-him'),
    );
    expect(why(files)).toMatchInlineSnapshot(`
      "error: The truth (1.3) needs both sides of a choice: Flatter him (1-B2) and Threaten him (1-B3), offered by The pilot (1.2).
      hint: Offer the choice again on a later card, or let one of the options be enough."
    `);
  });

  test('what unlocks it discards it', () => {
    const files = caseOf(
      '',
      clue('Burn the shed', 'discard: The ledger'),
      clue('The ledger', 'requires: burn-the-shed'),
    );
    expect(why(files)).toMatchInlineSnapshot(`
      "error: The ledger (1.3) needs things that no single play has together. In the way: The ledger (1.3) is discarded by Burn the shed (1.2).
      hint: Give players a second way to one of them, or change what stands in the way."
    `);
  });
});

describe('an unsolvable case', () => {
  test('names the evidence that is out of reach', () => {
    const files = caseOf(question('wet-rope'), card('The loft', 'deck: 2\nlearn: wet-rope'));
    expect(wording('unsolvable', files)).toMatchInlineSnapshot(`
      "error: The case cannot be solved: no play gets the evidence "wet-rope", because The loft (2.1) can never be read: nothing puts it in play.
      hint: Add "open: 2" or "take: The loft" to another card, or to "start"."
    `);
  });

  test('names the smallest set that cannot be had together', () => {
    const files = caseOf(
      `actions: 3\n${question('the-net and the-loft and the-well')}`,
      clue('The net', 'cost: 1'),
      clue('The loft', 'cost: 2'),
      clue('The well', 'cost: 2'),
    );
    expect(wording('unsolvable', files)).toMatchInlineSnapshot(`
      "error: The case cannot be solved: no play gets "the-loft" (1.3) and "the-well" (1.4) together. That evidence needs 4 actions, and the case has 3.
      hint: The cheapest route pays for The well (1.4) and The loft (1.3). Make it cheaper, or raise "actions"."
    `);
  });
});

describe('the limit of the search', () => {
  const chain = Array.from({ length: 6 }, (_, index) =>
    clue(`Step ${index}`, 'cost: 1', ...(index > 0 ? [`requires: step-${index - 1}`] : [])),
  );
  const files = caseOf(`actions: 7\n${question('step-5')}`, ...chain);

  test('gives one finding that fails the case, and no guess', () => {
    const { ok, diagnostics } = check(files, { limit: 1 });
    expect(ok).toBe(false);
    expect(diagnostics.map(({ code, severity }) => [code, severity])).toEqual([['undecided', 'error']]);
  });

  test('is not met by the same case by default', () => {
    expect(findings('undecided', files)).toEqual([]);
  });
});

test('par is decided where any eight of many equal trails will do', () => {
  const trails = Array.from({ length: 14 }, (_, index) => `trail-${index}`);
  const cards = trails.flatMap((trail) => [
    clue(`Find ${trail}`, 'cost: 1'),
    clue(trail, 'cost: 1', `requires: find-${trail}`),
  ]);
  const files = caseOf(`actions: 24\n${question(`8 of (${trails.join(', ')})`)}`, ...cards);
  expect(check(files, { limit: 1000 }).summaries).toMatchObject([{ par: 16, undecided: 0 }]);
});
