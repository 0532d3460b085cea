// What to write in place of a value that its key does not take.
import { type Advice, listed } from '../../parse/findings.js';
import { didYouMean, nearest } from '../../parse/nearest.js';
import { textAt } from '../../parse/source.js';
import type { Value } from '../../parse/yaml/value.js';
import type { Shape } from '../generated/validators.js';

/** For keys whose values have keys of their own. */
const EXAMPLES = new Map([
  ['start', '{ open: 1 }'],
  ['tokens', '{ coin: { start: 2 }, stress: {} }'],
  ['deductions', '{ poisoned: lead-glass and case-notes }'],
  ['expect', '[{ par: 12 to 15 }]'],
  ['misses', '{ cost: 1, text: Nothing happens. }'],
  ['penalty', '{ after: 4, points: 5 }'],
  ['decks', '{ 1: { title: The hall } }'],
  ['locations', '{ inn: { title: The Inn, district: Harbour } }'],
  ['board', '{ Town: [Harbour, Old Market] }'],
  ['facts', '{ wet-boots: The porter was outside. }'],
]);
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');

export function adviceOnValue(value: Value, shape: Shape, key: string): Advice {
  const plain = { hint: `Write ${shape.expects}.` };
  const example = EXAMPLES.get(key.toLowerCase());
  if (value.type === 'mapping' && shape.expects.startsWith('a condition'))
    return { hint: 'Write it on one line, with the words "and", "or" and "not", and no colon.' };
  if (
    value.type === 'list' &&
    textAt(value).startsWith('-') &&
    shape.type !== 'text' &&
    shape.type !== 'token'
  )
    return { hint: 'Leave out the dashes, and keep the indentation.' };
  if (example && shape.type !== 'token' && shape.type !== 'text')
    return { hint: `For example: ${key}: ${example}` };
  if (value.type === 'mapping' && shape.type === 'text') {
    return { hint: 'If it has a colon in it, put it in quotes. If these are other keys, indent them less.' };
  }
  if (value.type === 'mapping' && key.toLowerCase() === 'cost')
    return { hint: 'A cost is in actions. For tokens, write "pay".' };
  if (value.type !== 'scalar') return plain;
  const word = value.text.toLowerCase();
  if (shape.type === 'token' && shape.choices) {
    return didYouMean(nearest(word, shape.choices), `It is one of ${listed(shape.choices, 'or')}.`);
  }
  if (shape.type === 'token' && NUMBER_WORDS.includes(word)) {
    return { hint: 'Write the number in digits.', fix: { text: String(NUMBER_WORDS.indexOf(word)) } };
  }
  if (shape.expects === 'true or false' && /^(?:yes|no|on|off)$/.test(word)) {
    return didYouMean(String(word === 'yes' || word === 'on'), '');
  }
  if (key.toLowerCase() === 'deck' && /^\d+\.\d+$/.test(word))
    return { hint: `To give the card this very number, write "number: ${word}".` };
  const [, count = '1', token] = /^(?:(\d+) +)?(\p{L}[\p{L}\d-]*)$/u.exec(value.text) ?? [];
  if (token && !/^discs?$/i.test(token) && /^(?:pay|gain|lose)$/i.test(key))
    return didYouMean(`{ ${token}: ${count} }`, '');
  const [, number] = /^[a-z ]*(\d+(?: *(?:to|-|–) *\d+)?)[a-z ,;]*$/.exec(word) ?? [];
  if (number && key.toLowerCase() === 'gain') return didYouMean(`{ discs: ${number} }`, '');
  if (number && key.toLowerCase() === 'pay')
    return { hint: `Name the token, as in "pay: { coin: ${number} }". For actions, write "cost".` };
  if (number && shape.type === 'keys' && 'supply' in shape.keys)
    return didYouMean(`{ start: ${number} }`, '');
  return number && number !== word && shape.type === 'token' ? didYouMean(number, '') : plain;
}
