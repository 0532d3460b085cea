// A pack that uses tokens, a code, a pair, hints, a penalty and a carried fact.
import { card, caseFiles } from './playing.js';

const CELLAR = `actions: 6
start: { open: 1 }
tokens: { oil: { start: 2, title: Lamp oil } }
misses: { cost: 1, text: The dial spins back. }
penalty: { after: 2, points: 1 }
questions:
  - { ask: What was hidden?, options: [A forged will, A wedding ring, A signet ring], answer: A forged will, evidence: safe, points: 3 }`;

export const CELLAR_PACK = {
  'pack.yaml': 'format: 1\nid: manor\ntitle: The Manor\ncases: [cellar, attic]\ncarry: [freed-cat]\n',
  ...caseFiles(
    CELLAR,
    [
      card('Steps', 'deck: 1 | take: [Key, Crate]'),
      card('Wall', 'deck: 1 | cost: 1 | pay: { oil: 1 } | learn: year', 'A year is chalked here.'),
      card('Key', 'kind: object'),
      card('Crate', 'kind: object | otherwise: The crate only creaks.'),
      card(
        'Safe',
        'kind: object | code: 18 47 | evidence: year | requires: year | hints: [Look at the wall., Mind the chalk.]',
      ),
      card('Cat', 'kind: event | combine: [Key, Crate] | learn: freed-cat'),
    ],
    'cellar',
    'cellar/',
  ),
  ...caseFiles(
    'start: { open: 1 }',
    [card('Ladder', 'deck: 1'), card('Follow the cat', 'deck: 1 | requires: freed-cat')],
    'attic',
    'attic/',
  ),
};
