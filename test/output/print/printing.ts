import { expect } from 'vitest';
import { compile } from '../../../src/compile/compile.js';
import { nodePrintHost } from '../../../src/host/node/print.js';
import { printCase } from '../../../src/output/print/print.js';
import { orderFor } from '../../../src/output/print/project.js';
import { card } from '../../support/sources.js';
import { readPdf } from './pdf.js';

export const host = nodePrintHost();

export const CASE = 'format: 1\nid: attic\ntitle: The Attic\nstart:\n  open: 1\n';

export function compiled(files) {
  const all = 'pack.yaml' in files ? files : { 'case.yaml': CASE, ...files };
  const sources = { root: '', paths: Object.keys(all), read: (path) => all[path] };
  return { sources, ...compile(sources) };
}

/** Prints the last case in these files. With `only: true`, its cards and nothing else, to reprint.pdf. */
export async function print(files, { only, extraFonts, ...options } = {}, proof = { par: null }) {
  const project = compiled(files);
  expect(project.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const order = orderFor(project.cases.at(-1), project, { sources: project.sources, options, extraFonts });
  const { diagnostics, finish } = await printCase(host, { ...order, proof, only: only && order.model.cards });
  const written = await finish();
  const pages = (name = only ? 'reprint.pdf' : 'cards.pdf') => {
    expect(diagnostics).toEqual([]);
    return readPdf(written.get(name));
  };
  return { diagnostics, files: written, model: order.model, pages };
}

/** A case with a budget, a clock, both finales and every kind of card. */
export const EVERYTHING = {
  'case.yaml': `${CASE}  take: brass-key
actions: 6
hours: 8 to 10
url: https://example.org/attic
intro: A trunk has been forced.
board:
  Town: [Harbour, Old Market, Hill]
  Country: [Marsh]
locations:
  inn: { title: The Inn, district: Harbour }
facts:
  maid-lied: The maid was upstairs.
questions:
  - ask: Who forced the trunk?
    answer: Somebody with ink on her cuff
    evidence: maid-lied and cuff
accusation:
  culprit: nadia
  evidence: maid-lied
  text: Name the thief.
  labyrinth:
    start: hall
    junctions:
      hall: { A: landing, B: copper }
      landing: { C: silver, D: copper }
`,
  'cards.md': [
    card('Secret landing', 'deck: 1\nopen: inn', 'Secret opening words.'),
    card(
      'Secret maid',
      'deck: 1\nfront: Ask the maid\ncost: 1\nemotion: secretive\nlearn: maid-lied',
      'Secret of [[nadia]].',
    ),
    card('Look at the cuff', 'id: cuff\ndeck: 1\nrequires: maid-lied\ngain: {discs: 1}', 'Secret ink.'),
    card('Your verdict', 'deck: 1\nkind: questions', 'Secret invitation.'),
    card('The truth', 'deck: 1\nkind: answers', ''),
    card('Nadia', 'kind: person\nfront: The maid\nletters: [A, C]', 'Secret past.'),
    card('Osric', 'kind: person\nletters: [B]', 'Secret debts.'),
    card('Secret headline', 'kind: news\ntime: 8', 'Secret weather.'),
    card('Secret hint', 'kind: help', 'Secret nudge.'),
    card('Secret arrest', 'kind: finale\nexit: silver', 'Secret confession.'),
    card('Secret blunder', 'kind: finale\nexit: copper', 'Secret alibi.'),
    card('Secret report', 'kind: report', 'Secret summary.'),
    card('Secret epilogue', 'kind: epilogue', 'Secret farewell.'),
    card('Secret key', 'id: brass-key\nkind: object', 'Secret teeth.'),
    card('Secret taproom', 'location: inn\ntime: 8 to 9\nchoose: [secret-fire, secret-talk]', 'Secret beer.'),
    card('Secret fire', 'kind: event', 'Secret smoke.'),
    card('Secret talk', 'kind: interrogation\nfront: Press the cook', 'Secret recipe.'),
  ].join(''),
};
