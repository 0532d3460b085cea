import { expect, test } from 'vitest';
import { rewrapped, unwrapped } from '../../../src/apps/studio/page/forms/wrapping.js';

const WRITTEN = 'The kite went up\nat noon, and did\nnot come down.\n\n- string\n- shears';

test('a wrapped paragraph is shown as one line, and other line ends stay', () => {
  expect(unwrapped(WRITTEN)).toBe('The kite went up at noon, and did not come down.\n\n- string\n- shears');
  for (const text of [
    'one\\\ntwo',
    'one<br>\ntwo',
    'a | b\n--|--',
    'one\n1. two',
    '> a\n> b',
    '```\n\na\nb\n\n```',
  ])
    expect(unwrapped(text)).toBe(text);
});

test('typing changes only the line that it is in', () => {
  const typed = unwrapped(WRITTEN).replace('noon', 'dusk');
  expect(rewrapped(WRITTEN, typed)).toBe(WRITTEN.replace('noon', 'dusk'));
  expect(rewrapped('one\ntwo', 'one two\nthree')).toBe('one\ntwo\nthree');
});

test('whatever is typed anywhere, the file says what the box says', () => {
  const shown = unwrapped(WRITTEN);
  for (let at = 0; at <= shown.length; at++) {
    for (const keys of ['x', ' ', '\n', '\n\n', '- ', '# ', '\\', '1. ']) {
      const typed = shown.slice(0, at) + keys + shown.slice(at);
      expect(unwrapped(rewrapped(WRITTEN, typed))).toBe(unwrapped(typed));
    }
  }
});
