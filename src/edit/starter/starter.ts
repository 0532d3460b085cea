// The files of a new case.
import { stringify } from 'yaml';
import cardSchema from '../../../schemas/card.schema.json' with { type: 'json' };
import caseSchema from '../../../schemas/case.schema.json' with { type: 'json' };
import lookSchema from '../../../schemas/look.schema.json' with { type: 'json' };
import packSchema from '../../../schemas/pack.schema.json' with { type: 'json' };
import valuesSchema from '../../../schemas/values.schema.json' with { type: 'json' };
import { composed, idFor } from '../../parse/names.js';
import { CAMPAIGN_STARTER } from './campaign.js';
import { CLOCK_STARTER } from './clock.js';
import { DECK_STARTER } from './deck.js';
import { ESCAPE_STARTER } from './escape.js';

export const STARTERS = {
  deck: {
    title: 'Decks and actions',
    about: 'A budget of actions, and questions at the end.',
    files: DECK_STARTER,
  },
  clock: {
    title: 'Against the clock',
    about: 'Hours, locations, and an accusation at the end.',
    files: CLOCK_STARTER,
  },
  escape: {
    title: 'Escape room',
    about: 'Codes to crack, cards to combine, and hints.',
    files: ESCAPE_STARTER,
  },
  campaign: {
    title: 'Campaign',
    about: 'Two cases with addresses, tokens, and a choice that comes back.',
    files: CAMPAIGN_STARTER,
  },
};

const SCHEMAS = {
  case: caseSchema,
  card: cardSchema,
  pack: packSchema,
  look: lookSchema,
  values: valuesSchema,
};

export type System = keyof typeof STARTERS;

/**
 * By path. The case or pack is named after its folder. It gets its own copy of the schemas, so that an editor
 * needs neither a network nor to know where Casewright is installed.
 */
export function starterFiles(system: System, folderName: string): Map<string, string> {
  const files = Object.entries(STARTERS[system].files).map(([path, text]): [string, string] => {
    const [, folder, kind] = /^(.*\/)?(case|pack)\.yaml$/.exec(path) ?? [];
    if (!kind) return [path, text];
    const head = [
      `# yaml-language-server: $schema=${folder ? '../' : ''}.schemas/${kind}.schema.json`,
      '# The line above gives your editor hints for every key.',
      folder ? '' : stringify(nameFor(folderName), { lineWidth: 0 }),
    ];
    return [path, head.join('\n') + text];
  });
  const schemas = Object.entries(SCHEMAS).map(([name, schema]): [string, string] => [
    `.schemas/${name}.schema.json`,
    asFile(schema),
  ]);
  return new Map([...files, ...schemas]);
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
