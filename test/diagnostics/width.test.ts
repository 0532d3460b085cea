import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { displayWidth, graphemes } from '../../src/diagnostics/render/width.js';

test('the shortcut for plain text agrees with Unicode on every character that it could take', () => {
  const segmenter = new Intl.Segmenter('en');
  const texts = Array.from({ length: 0x2100 }, (_, code) => `a${String.fromCharCode(code).repeat(2)}b`);
  expect(texts.filter((text) => displayWidth(text) !== stringWidth(text))).toEqual([]);
  expect(texts.filter((text) => graphemes(text).length !== [...segmenter.segment(text)].length)).toEqual([]);
});
