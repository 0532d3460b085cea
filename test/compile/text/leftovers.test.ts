// Markup that cannot reach the card is never shown to players in silence.
import { expect, test } from 'vitest';
import { findingsIn, withCards } from '../../support/compiling.js';
import { card } from '../../support/sources.js';

const findingsOf = (text) =>
  findingsIn(withCards(card('The desk', '', text))).map(({ severity, code, marked }) => [
    severity,
    code,
    marked,
  ]);

test.each([
  ['He lied.[^1]', 'markup-as-text', '[^1]'],
  ['He lied.^[Twice.]', 'markup-as-text', '^[Twice.]'],
  ['It was ==wet==.', 'markup-as-text', '==wet=='],
  ['It was <u>wet</u>.', 'markup-as-text', '<u>'],
  ['It was wet. ^ab12cd', 'markup-as-text', '^ab12cd'],
  ['::: note\nIt was wet.', 'markup-as-text', '::: note'],
  ['[TOC]', 'markup-as-text', '[TOC]'],
  ['+-----+\n| Day |\n+-----+', 'markup-as-text', '+-----+'],
  ['Day    Sum\n------ -----\nFriday 90', 'markup-as-text', '------ -----'],
  ['See \\[\\[The hall\\]\\].', 'escaped-mention', '\\[\\[The hall\\]\\]'],
  ['Now see card 1.1.', 'typed-number', '1.1'],
  ['שלום עולם', 'missing-language', 'שלום'],
])('%j is warned of', (text, code, marked) => {
  expect(findingsOf(text)).toEqual([['warning', code, marked]]);
});

test.each([
  'One.\n\n- - -\n\nTwo.',
  'One.\n\n----------\n\nTwo.',
  'It cost 1.1 pounds, and 2 == 2.',
  'A note, signed <illegible>.',
  'A real \\[^1] and \\==this==.',
])('%j is not', (text) => {
  expect(findingsOf(text)).toEqual([]);
});
