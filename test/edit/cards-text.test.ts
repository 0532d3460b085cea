import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CardsText } from '../../src/edit/cards-text.js';
import { isSameYaml, readYaml, rewriteYaml } from '../../src/edit/yaml-text.js';

const SETTINGS = `# About it
title: Old   # short
start:
  open: 1

# The ending
questions:
  - ask: Who?
    options:
      - The cook
      - The maid
  # Harder
  - ask: Why?
    gain: { discs: 1 }
intro: |
  One.

  Two.
`;

describe('rewriting YAML', () => {
  const after = (change) => {
    const keys = readYaml(SETTINGS);
    change(keys);
    return rewriteYaml(SETTINGS, keys);
  };

  it.each([
    [() => {}, '', ''],
    [(keys) => Object.assign(keys, { title: 'New: 2' }), 'Old ', '"New: 2" '],
    [
      (keys) => Object.assign(keys.start, { open: ['1', '2'], take: 'key' }),
      'open: 1\n',
      'open: [1, 2]\n  take: key\n',
    ],
    [(keys) => keys.questions[0].options.unshift('I'), '      - The cook', '      - I\n      - The cook'],
    [(keys) => keys.questions[0].options.pop(), '      - The maid\n', ''],
    [(keys) => Object.assign(keys.questions[1], { ask: undefined }), 'ask: Why?\n    ', ''],
    [(keys) => Object.assign(keys.questions[1].gain, { discs: '2' }), 'discs: 1', 'discs: 2'],
    [(keys) => Object.assign(keys, { intro: 'Short.' }), '|\n  One.\n\n  Two.', 'Short.'],
  ])('changes only what it must: %#', (change, old, now) => {
    expect(after(change)).toBe(SETTINGS.replace(old, now));
  });

  it('gives what was asked for, from any keys to any others', () => {
    const word = fc.constantFrom('a', '1', 'x: y', '- z', 'one\ntwo', 'p, q', '#', '[[b]]', "it's", 'end\n');
    const { keys } = fc.letrec((tie) => ({
      value: fc.oneof({ maxDepth: 3 }, word, fc.array(tie('value'), { maxLength: 3 }), tie('keys')),
      keys: fc.dictionary(fc.constantFrom('k', 'l', 'm'), tie('value')),
    }));
    const property = fc.property(fc.array(keys, { minLength: 2, maxLength: 3 }), (steps) => {
      let text = '# kept\n';
      for (const wanted of steps) {
        text = rewriteYaml(text, wanted);
        expect(isSameYaml(readYaml(text), wanted), text).toBe(true);
        expect(text).toMatch(/^# kept\n/);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

const FILE =
  '---\ncost: 1\n---\n\n## Hall\n\n```yaml\nOpen: 2 # door\n```\n\nDark.\n\n## Attic\n\nDusty.\n\n## Bare\n';

describe.each(['\n', '\r\n'])('changing cards in a file whose lines end in %j', (end) => {
  const file = new CardsText('cards.md', FILE.replaceAll('\n', end));
  const [hall, attic, bare] = file.cards;

  it('reads them', () => {
    expect(file.defaults).toEqual({ cost: '1' });
    expect(hall).toMatchObject({ title: 'Hall', keys: { Open: '2' }, text: 'Dark.', line: 5 });
  });

  it.each([
    [file.change(hall, { title: 'Hall', keys: { open: '2' }, text: 'Dark.\n' }), '', ''],
    [file.change(hall, { keys: { open: '3', take: 'attic' } }), '2 # door\n', '3 # door\ntake: attic\n'],
    [file.change(hall, { keys: { open: undefined } }), '```yaml\nOpen: 2 # door\n```\n\n', ''],
    [
      file.change(attic, { title: 'Loft', keys: { cost: '2' } }),
      'Attic\n',
      'Loft\n\n```yaml\ncost: 2\n```\n',
    ],
    [file.change(attic, { text: 'A\n## B' }), 'Dusty.', 'A\n\\## B'],
    [file.change(attic, { text: '' }), '\nDusty.\n', ''],
    [
      file.change(bare, { keys: { cost: '0' }, text: 'So.' }),
      'Bare\n',
      'Bare\n\n```yaml\ncost: 0\n```\n\nSo.\n',
    ],
    [[file.add({ title: 'New', keys: {}, text: 'Hi.' })], 'Bare\n', 'Bare\n\n## New\n\nHi.\n'],
    [file.remove(attic), '## Attic\n\nDusty.\n\n', ''],
    [file.remove(bare), '\n## Bare\n', ''],
  ])('changes only what it must: %#', (edits, old, now) => {
    expect(file.edited(edits)).toBe(FILE.replace(old, now).replaceAll('\n', end));
  });
});
