import { describe, expect, test } from 'vitest';
import { generateDesign } from '../../scripts/bench/generate.mjs';
import { ProofCache } from '../../src/check/cache.js';
import { checkCompiled } from '../../src/check/check.js';
import { compileFiles } from '../support/sources.js';
import { card, caseOf, clue, findings, question, wording } from './support.js';

function gangplank({ settings = question('the-old-cut'), trap = [], cut = [] } = {}) {
  return caseOf(
    settings,
    clue('Storm lantern'),
    clue('The gangplank', 'discard: Storm lantern', ...trap),
    clue('The old cut', 'requires: storm-lantern', ...cut),
  );
}

function pilot(settings) {
  const options = [card('Flatter him'), card('Threaten him')];
  return caseOf(settings, clue('The pilot', 'choose: [Flatter him, Threaten him]'), ...options);
}

describe('a soft-lock says how the door shuts', () => {
  const how = (files) => wording('soft-lock', files);

  test('by a discard', () => {
    expect(how(gangplank())).toMatchInlineSnapshot(`
      "warning: Reading The gangplank (1.3) discards Storm lantern (1.2), which The old cut (1.4) needs: after it the case cannot be solved, and Storm lantern (1.2) and The old cut (1.4) can never be read.
      hint: Lock this card until the discarded one has done its job, or give players a second way to what it brings. If it is meant to be a trap, add "allow: soft-lock".
      play: read the-gangplank"
    `);
  });

  test('by a "not"', () => {
    const files = caseOf(
      question('the-cabin'),
      clue('Shout', 'learn: alarm'),
      clue('The cabin', 'requires: not alarm'),
    );
    expect(how(files)).toMatchInlineSnapshot(`
      "warning: Reading Shout (1.2) makes "not alarm" false for good, which The cabin (1.3) needs: after it the case cannot be solved, and The cabin (1.3) can never be read.
      hint: Lock this card until the other has been read, or drop the "not". If it is meant to be a trap, add "allow: soft-lock".
      play: read shout"
    `);
  });

  test('by a branch that is read too early', () => {
    const files = caseOf(
      question('confession'),
      clue('The ledger'),
      clue('The pilot', 'branches:', '  - if: the-ledger', '    learn: confession'),
    );
    expect(how(files)).toMatchInlineSnapshot(`
      "warning: Reading The pilot (1.3) tests its branch "if: the-ledger" too early, and a branch is tested only once: after it the case cannot be solved.
      hint: Lock the card with "requires" so that it cannot be read too early, or give players a second way. If it is meant to be a trap, add "allow: soft-lock".
      play: read the-pilot"
    `);
  });

  test('by news that it brings on', () => {
    const files = caseOf(
      `start:\n  open: [1, inn]\nhours: 8 to 9\nlocations:\n  inn: { title: The Inn, district: Town }\n${question('the-maid')}`,
      clue('Shout', 'learn: alarm'),
      card('A cab leaves', 'kind: news\ntime: 9\nrequires: alarm\ndiscard: The maid'),
      card('The maid', 'location: inn\ntime: 9'),
    );
    expect(how(files)).toMatchInlineSnapshot(`
      "warning: Reading Shout (1.2) makes "alarm" true, which brings on A cab leaves (1-A1): after it the case cannot be solved, and The maid (1-B2) can never be read.
      hint: Lock this card until the harm can no longer be done, or give players a second way to what is lost. If it is meant to be a trap, add "allow: soft-lock".
      play: read shout"
    `);
  });

  test('by a choice', () => {
    expect(how(pilot(question('flatter-him')))).toMatchInlineSnapshot(`
      "note: Choosing Threaten him (1-B3) gives up Flatter him (1-B2), in the choice of The pilot (1.2): after it the case cannot be solved.
      hint: Offer the choice again on a later card, or give players a second way to what the other option brings. If it is meant to be a trap, add "allow: soft-lock".
      play: read the-pilot, choose threaten-him"
    `);
  });
});

describe('the severity of a soft-lock', () => {
  const severities = (files) => findings('soft-lock', files).map(({ severity }) => severity);

  test('is an error if an essential card is lost, which "allow" does not silence', () => {
    expect(severities(gangplank({ trap: ['allow: soft-lock'], cut: ['essential: true'] }))).toEqual([
      'error',
    ]);
  });

  test('is a note if a read loses only other cards', () => {
    expect(severities(gangplank({ settings: question('the-quay') }))).toEqual(['note']);
  });

  test('is nothing if a choice loses only other cards', () => {
    expect(severities(pilot(question('the-pilot')))).toEqual([]);
  });

  test('is nothing if players merely run out of actions', () => {
    const files = caseOf(
      `actions: 2\n${question('the-well')}`,
      clue('The net', 'cost: 1'),
      clue('The well', 'cost: 2'),
    );
    expect(severities(files)).toEqual([]);
  });

  test('is nothing on a card that allows it, and the "allow" counts as used', () => {
    const files = gangplank({ trap: ['allow: soft-lock'] });
    expect([...severities(files), ...findings('unused-allow', files)]).toEqual([]);
  });
});

test('a branch that never applies is a warning', () => {
  const files = caseOf('', clue('The pilot', 'branches:', '  - if: not the-quay', '    learn: confession'));
  expect(wording('constant-branch', files)).toMatchInlineSnapshot(`
    "warning: The branch "if: not the-quay" of The pilot (1.2) is never true when it is tested.
    hint: Change the condition, let players meet it sooner, or remove the branch."
  `);
});

describe('with a cache of proofs', () => {
  function checkAgain(edit) {
    const cache = new ProofCache();
    const files = gangplank();
    checkCompiled(compileFiles(files), { cache });
    const phases = [];
    const compiled = compileFiles({ ...files, 'cards.md': edit(files['cards.md']) });
    const { diagnostics } = checkCompiled(compiled, { cache, onProgress: ({ phase }) => phases.push(phase) });
    expect(diagnostics).toEqual(checkCompiled(compiled).diagnostics);
    return { isProvedAgain: phases.length > 0, codes: diagnostics.map(({ code }) => code) };
  }

  test('an edit to text proves nothing again, and findings move with their lines', () => {
    const result = checkAgain((text) => text.replace('Some text.', 'More text.\n\nAnd more.'));
    expect(result).toEqual({ isProvedAgain: false, codes: ['soft-lock'] });
  });

  test('an edit to logic is proved again', () => {
    const result = checkAgain((text) => text.replace('discard: Storm lantern', 'essential: true'));
    expect(result).toEqual({ isProvedAgain: true, codes: [] });
  });
});

test('under a low limit, short tries at many moves leave enough states to decide them all', () => {
  const compiled = compileFiles(generateDesign('choices', 1));
  const [summary] = checkCompiled(compiled, { limit: 20_000 }).summaries;
  expect(summary).toMatchObject({ softLocks: 46, undecided: 0 });
});
