import { describe, expect, it } from 'vitest';
import { inlinesIn, plainText } from '../../src/model/text.js';
import { casewright } from '../support/cli.js';
import { cases } from './shipped.js';

const LARGE_KINDS = ['person', 'news', 'help', 'finale', 'report', 'epilogue'];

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
});
