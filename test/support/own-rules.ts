import { freeze } from '../../src/edit/freeze.js';
import { card, caseFiles, compiledWell, HALL } from './playing.js';

const SETTINGS = `actions: 6
hours: 22:00 to 1:00
tokens:
  coin:
    start: 2
    supply: 4
  stress: {}
endsWhen: stress >= 2 or hour > 0
misses:
  cost: 1
  text: Nothing.
deductions:
  hunch: scarf and ann
  late: hunch and hour >= 23
penalty:
  after: 1
  points: 1
start:
  open: 1
questions:
  - ask: Who?
    answer: Ann
    evidence: hunch
expect:
  - par: 0 to 4
  - never: spared and not hall
  - solvedBy: best.txt`;

const CARDS = [
  HALL,
  card('Scarf', 'deck: 1 | was: shawl | pay: |   coin: 1 | gain: |   stress: 1 | learn: spared'),
  card('Door', 'deck: 1 | requires: late | lose: |   coin: 2', 'Red.'),
  card('Door', 'deck: 1 | requires: coin = 1 and spared', 'Blue.'),
  card('Safe', 'kind: object | code: [471, 5 EC] | evidence: hunch | hints: [Look., Count.]'),
  card('Asked', 'kind: interrogation | combine: [Ann, Scarf] | cost: 1'),
];

/** A frozen pack that uses every key for a designer's own rules. */
export function everyRule(): Record<string, string> {
  const files = {
    'pack.yaml': 'format: 1\nid: box\ntitle: Box\ncases: [a, b]\ncarry: [spared]\n',
    ...caseFiles(SETTINGS, [card('Ann', 'kind: person | otherwise: She shrugs.'), ...CARDS], 'a', 'a/'),
    ...caseFiles(SETTINGS, CARDS, 'b', 'b/'),
    'a/best.txt': 'read scarf\n',
    'b/best.txt': 'read shawl\n',
  };
  const frozen = freeze(compiledWell(files).cases).map(({ path, text }) => [path, text]);
  return { ...files, ...Object.fromEntries(frozen) };
}
