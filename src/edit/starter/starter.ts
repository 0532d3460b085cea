// The files of a new case.
import { stringify } from 'yaml';
import cardSchema from '../../../schemas/card.schema.json' with { type: 'json' };
import caseSchema from '../../../schemas/case.schema.json' with { type: 'json' };
import valuesSchema from '../../../schemas/values.schema.json' with { type: 'json' };
import { composed, idFor } from '../../parse/names.js';
import { CLOCK_STARTER } from './clock.js';
import { DECK_STARTER } from './deck.js';

export const STARTERS = {
  deck: {
    title: 'Decks and actions',
    about: 'A budget of actions, and questions at the end.',
    ...DECK_STARTER,
  },
  clock: {
    title: 'Against the clock',
    about: 'Hours, locations, and an accusation at the end.',
    ...CLOCK_STARTER,
  },
};

export type System = keyof typeof STARTERS;

/**
 * By path. The case is named after its folder. It gets its own copy of the schemas, so that an editor
 * needs neither a network nor to know where Casewright is installed.
 */
export function starterFiles(system: System, folderName: string): Map<string, string> {
  const { settings, cards } = STARTERS[system];
  const head = [
    '# yaml-language-server: $schema=.schemas/case.schema.json',
    '# The line above gives your editor hints for every key. The cards are in the folder `cards`.',
    stringify(nameFor(folderName), { lineWidth: 0 }),
  ];
  return new Map([
    ['case.yaml', head.join('\n') + settings],
    ...Object.entries(cards),
    ['.schemas/case.schema.json', asFile(caseSchema)],
    ['.schemas/card.schema.json', asFile(cardSchema)],
    ['.schemas/values.schema.json', asFile(valuesSchema)],
  ]);
}

/** The first keys of a case that is named after its folder. */
export function nameFor(folderName: string): { format: 1; id: string; title: string } {
  const id = idFor(folderName) ?? 'new-case';
  return { format: 1, id, title: titleFor(id) };
}

function titleFor(id: string): string {
  return composed(id.replaceAll('-', ' ').replace(/^./u, (first) => first.toUpperCase()));
}

function asFile(schema: object): string {
  return `${JSON.stringify(schema, null, 2)}\n`;
}
