import { po } from 'gettext-parser';
import { compile } from '../../../src/compile/compile.js';
import { sourcesFrom } from '../../../src/compile/load/in-memory.js';
import { updateTranslation } from '../../../src/edit/translate/update.js';
import { card } from '../../support/sources.js';

export const PO = 'translations/de.po';
export const svg = (id) => `<svg xmlns="http://www.w3.org/2000/svg" id="${id}"/>`;

/** A case with one of every kind of text. */
export const MILL = {
  'case.yaml': `format: 1
id: mill
title: The Mill
intro: Ask [[Ann]] at [[yard]].
hours: [Dusk, Night]
board: { Village: [Brook, Hill] }
locations:
  yard: { title: The Yard, district: Brook }
tokens:
  coin: { title: Coin, start: 1 }
misses: { text: Nothing happens. }
start: { open: yard }
questions:
  - ask: Who?
    options: [The miller, The carter]
    answer: The carter
    evidence: safe
`,
  'cards.md':
    card('Ann', 'kind: person', 'She keeps the\n"books".') +
    card(
      'The cart',
      'location: yard\npay: { coin: 1 }\ntake: Torn sack\nimage: sign.svg',
      'Under it lies [[Torn sack|a sack]]. <!-- Spoiler -->',
    ) +
    card('Torn sack', 'kind: object', 'Somebody has painted a moon on it, in flour and water.') +
    card('Safe', 'code: [moon, full moon]\nevidence: torn-sack\nhints: Look at the sack.', 'It opens.'),
  'sign.svg': svg('en'),
};

export const compiled = (files, language?, only?) => compile({ ...sourcesFrom(files), language, only });

export function updated(files, language = 'de', options = {}) {
  const update = updateTranslation(sourcesFrom(files), language, options);
  if (!update.ok) throw new Error(JSON.stringify(update.diagnostics));
  return { ...files, [update.path]: update.text };
}

/** By context, as another program reads them. */
export function entriesIn(text) {
  const { translations } = po.parse(text, { validation: true });
  return Object.fromEntries(
    Object.entries(translations).map(([context, byId]) => [context, Object.values(byId)[0]]),
  );
}

/** Translates as another program would, which wraps the lines anew. A text that is not `given` gets a mark before it. */
export function filled(files, given = {}, language = 'de') {
  const path = `translations/${language}.po`;
  const table = po.parse(updated(files, language)[path]);
  for (const entry of Object.values(table.translations).flatMap(Object.values)) {
    const usual = /^(?:picture|words)\//.test(entry.msgctxt) ? '' : `Ü ${entry.msgid}`;
    if (entry.msgid !== '') entry.msgstr = [given[entry.msgctxt] ?? usual];
  }
  return { ...files, [path]: po.compile(table, { foldLength: 24 }).toString() };
}

export function replaced(files, path, before, after) {
  if (!files[path].includes(before)) throw new Error(`${path} lacks ${before}`);
  return { ...files, [path]: files[path].replace(before, after) };
}
