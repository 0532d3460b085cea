import { check } from '../../src/index.js';
import { card } from '../support/sources.js';

export { card };

/** A case that opens deck 1, with more lines for its `case.yaml`. Its top card is given for it. */
export function caseOf(settings, ...cards) {
  const start = /^start:/m.test(settings) ? '' : 'start:\n  open: 1\n';
  return {
    'case.yaml': `format: 1\nid: example\ntitle: Example\n${start}${settings}\n`,
    'cards.md': card('The quay', 'deck: 1') + cards.join(''),
  };
}

/** A card of deck 1. */
export function clue(title, ...keys) {
  return card(title, ['deck: 1', ...keys].join('\n'));
}

export function question(evidence) {
  return `questions:\n  - ask: Who?\n    answer: The pilot\n    evidence: ${evidence}`;
}

export function findings(code, files, options = {}) {
  const { bundle, diagnostics } = check(files, options);
  if (!bundle) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return diagnostics.filter((one) => one.code === code);
}

/** Each finding as its severity, message and hint, and its play if it has one. */
export function wording(code, files) {
  const inWords = ({ severity, message, hint, play }) =>
    [`${severity}: ${message}`, `hint: ${hint}`, ...(play ? [`play: ${play.join(', ')}`] : [])].join('\n');
  return findings(code, files).map(inWords).join('\n\n');
}
