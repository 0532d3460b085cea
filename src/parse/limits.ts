import type { Findings } from './findings.js';
import { firstLineOf, type Place } from './source.js';

/** Far above real use. They keep a stray or hostile file from costing minutes or gigabytes. */
export const LIMITS = {
  fileBytes: { most: 4_000_000, of: 'bytes in one source file', hint: 'Split it into several files.' },
  caseBytes: {
    most: 16_000_000,
    of: 'bytes of card files in one case',
    hint: 'Split it into a pack of cases.',
  },
  pictureBytes: { most: 25_000_000, of: 'bytes in one picture', hint: 'Save the picture smaller.' },
  cards: { most: 10_000, of: 'cards in one case', hint: 'Split it into a pack of cases.' },
  cases: { most: 200, of: 'cases in one pack', hint: 'Split it into several packs.' },
  cardLength: { most: 50_000, of: 'characters in one card or text', hint: 'Spread it over several cards.' },
  cardLines: { most: 2000, of: 'lines in one card or text', hint: 'Spread it over several cards.' },
  yamlLength: { most: 250_000, of: 'characters in one piece of YAML', hint: 'Move long texts onto cards.' },
  markdownNesting: { most: 20, of: 'levels of lists and quotes', hint: 'Nest them less deeply.' },
  columns: { most: 40, of: 'columns in a table', hint: 'Split the table.' },
  yamlNesting: { most: 30, of: 'levels of nesting in YAML', hint: 'Nest it less deeply.' },
  conditionNesting: { most: 50, of: 'levels of brackets and "not" in a condition', hint: 'Simplify it.' },
  carried: { most: 8, of: 'carried facts in one pack', hint: 'Carry only what a later case tests.' },
  spelledOut: {
    most: 1000,
    of: 'parts that deductions bring into one condition',
    hint: 'Let a card teach a fact in place of a deduction.',
  },
  markers: {
    most: 1000,
    of: 'emphasis markers and brackets (* _ [ ]) in one card or text',
    hint: 'Use fewer, or put them in a fenced block, where they are plain characters.',
  },
  denseMarkup: {
    most: 5000,
    of: 'markers, brackets and list levels in one file, beyond the first 100 of each card',
    hint: 'Use fewer, or split the file.',
  },
} as const;

/** The parser's time grows with the square of a card's markup, so only what lies beyond this adds up. */
export const ORDINARY_MARKUP = 100;

export type Limit = keyof typeof LIMITS;

export function describeLimit(limit: Limit): string {
  const { most, of } = LIMITS[limit];
  return `the limit of ${String(most).replace(/\B(?=(\d{3})+$)/g, ',')} ${of}`;
}

export function reportLimit(findings: Findings, limit: Limit, at: Place): void {
  findings.report('over-limit', firstLineOf(at), `This is over ${describeLimit(limit)}.`, {
    hint: LIMITS[limit].hint,
  });
}
