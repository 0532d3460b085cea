// Small cases, written in few words, and games of them.
import { expect } from 'vitest';
import type { Case } from '../../src/model/bundle.js';
import { replay } from '../../src/runtime/game.js';
import { playerView } from '../../src/runtime/view.js';
import { compileFiles } from './sources.js';

/** `keys` is YAML, with ` | ` between its lines. */
export function card(title: string, keys: string, text = `The text of ${title}.`): string {
  return `## ${title}\n\n\`\`\`yaml\n${keys.replaceAll(' | ', '\n')}\n\`\`\`\n\n${text}\n`;
}

export function caseFiles(settings: string, cards: string[], id = 'sample', folder = '') {
  return {
    [`${folder}case.yaml`]: `format: 1\nid: ${id}\ntitle: Case ${id}\n${settings.replaceAll(' | ', '\n')}\n`,
    [`${folder}cards.md`]: cards.join('\n'),
  };
}

export function compiledWell(files: Record<string, string | Uint8Array>) {
  const compiled = compileFiles(files);
  expect(compiled.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return compiled;
}

export function caseOf(settings: string, ...cards: string[]): Case {
  return compiledWell(caseFiles(settings, cards)).cases[0].model;
}

export const DECK = 'actions: 3 | start: { open: 1 }';
export const HALL = card('Hall', 'deck: 1');

export const CLOCK = `hours: 8 to 10
locations:
  inn: { title: The Inn, district: Harbour }
  mill: { title: The Mill, district: Marsh }
start: { open: [inn, mill] }`;

/** The state and the view after these moves, which must be legal. */
export function played(kase: Case, ...moves: string[]) {
  const replayed = replay(kase, moves);
  expect(replayed).toMatchObject({ ok: true });
  return { ...replayed.state, view: playerView(kase, replayed.state) };
}

/** Why the last of these moves is illegal. */
export function refusalOf(kase: Case, ...moves: string[]) {
  const replayed = replay(kase, moves);
  expect(replayed).toMatchObject({ ok: false, index: moves.length - 1 });
  return replayed.ok ? undefined : replayed.reason;
}

export const QUIZ = caseFiles(
  `${DECK}
questions:
  - { ask: Who?, options: [The cook, The maid], answer: The maid, evidence: apron, points: 2, explanation: It is her size. }
  - { ask: Why?, answer: For the silver, evidence: debts }
ratings:
  - { points: 3, text: Sharp. }
  - { points: 0 to 2, text: Blunt. }`,
  [
    HALL,
    card('Desk', 'deck: 1 | cost: 1 | learn: debts | open: 2'),
    card('Chest', 'deck: 1 | cost: 1 | requires: debts | take: Apron'),
    card('Yard', 'deck: 2'),
    card('Well', 'deck: 2 | cost: 2'),
    card('Ask', 'deck: 3 | kind: questions'),
    card('Tell', 'deck: 3 | kind: answers'),
    card('Apron', 'deck: 3'),
  ],
  'quiz',
);

function accusing(culprit: string, junctions: string): string {
  return `${CLOCK}
accusation:
  culprit: ${culprit}
  evidence: bar
  labyrinth:
    start: gate
    junctions: { ${junctions} }`;
}

const TOWN = [
  card('Bar', 'location: inn | time: 8'),
  card('Wheel', 'location: mill | time: 9'),
  card('Nudge', 'kind: help'),
  card('Shove', 'kind: help'),
  card('Caught', 'kind: finale | exit: oak'),
  card('Missed', 'kind: finale | exit: elm'),
  card('Truth', 'kind: report'),
];

/** Ada did it in the first case. Bram, who is innocent there, did it in the second. */
export const PACK = {
  'pack.yaml':
    'format: 1\nid: box\ntitle: The Box\ncases: [one, two]\nboard:\n  Town: [Harbour, Docks]\n  Country: [Marsh]\n',
  ...caseFiles(
    accusing('Ada', 'gate: { A: bend, B: elm }, bend: { C: oak, D: elm }'),
    [
      card('Ada', 'kind: person | letters: [A, C]'),
      card('Bram', 'kind: person | letters: [A, D]'),
      card('Cleo', 'kind: person | letters: [B, C]'),
      ...TOWN,
    ],
    'one',
    'one/',
  ),
  ...caseFiles(
    `side: Country\n${accusing('Bram', 'gate: { A: bend, B: elm }, bend: { C: elm, D: oak }')}`,
    [
      card('Dov', 'kind: person | letters: [B, D]', 'A friend of [[Ada]].'),
      ...TOWN,
      card('Later', 'kind: epilogue'),
    ],
    'two',
    'two/',
  ),
};
