// Reads the labyrinth, and checks that its junctions and exits fit the finale cards.
import type { Card, Junction, Labyrinth } from '../../../model/bundle.js';
import { type Advice, listed, quote } from '../../../parse/findings.js';
import { compatible, unwrap } from '../../../parse/names.js';
import { didYouMean, nearest } from '../../../parse/nearest.js';
import { type Place, whereIs } from '../../../parse/source.js';
import { addEntry } from '../../../parse/yaml/full.js';
import { type Mapping, mappingAt, type Scalar } from '../../../parse/yaml/value.js';
import { entriesIn, isUnsure, placeOfKey, scalarIn } from '../../schema/fields.js';
import { addOnce, keyOf, labelOf } from '../board.js';
import type { Context } from '../context.js';

export interface ReadLabyrinth {
  labyrinth: Labyrinth;
  /** Where each junction is written. Undefined if an error makes walking pointless. */
  junctions: Map<string, Scalar> | undefined;
}

/** The id of a junction or an exit. */
export function stationOf(typed: Scalar): string {
  return keyOf(labelOf(typed));
}

export function letterOf(typed: string): string {
  return compatible(unwrap(typed).name).toUpperCase();
}

export function readLabyrinth(keys: Mapping, cards: Card[], context: Context): ReadLabyrinth {
  const { findings } = context;
  const errors = findings.diagnostics.length;
  const places = new Map<string, Scalar>();
  const written = entriesIn(keys, 'junctions').filter(({ key }) =>
    addOnce(places, key, 'junction', findings),
  );
  const leads: Scalar[] = [];
  const junctions = written.map(({ key, value }): Junction => {
    const branches = mappingAt(value);
    for (const entry of value.type === 'mapping' ? value.entries.values() : []) {
      addEntry(branches, entry.key, entry.value, findings, letterOf(entry.key.text));
    }
    return {
      id: stationOf(key),
      branches: [...branches.entries].flatMap(([letter, { value: lead }]) => {
        if (lead.type !== 'scalar') return [];
        leads.push(lead);
        return places.has(stationOf(lead))
          ? { letter, junction: stationOf(lead) }
          : { letter, exit: stationOf(lead) };
      }),
    };
  });
  const start = scalarIn(keys, 'start');
  const labyrinth = { start: start ? stationOf(start) : '', junctions };
  const isWhole =
    keys.entries.has('junctions') && !isUnsure(keys, 'junctions') && findings.diagnostics.length === errors;
  if (!start || !isWhole) return { labyrinth, junctions: undefined };
  if (!places.has(labyrinth.start)) {
    const advice = didYouMean(nearest(labyrinth.start, places.keys()), 'Name one of the junctions.');
    findings.report(
      'bad-labyrinth',
      start,
      `The labyrinth has no junction ${quote(start.text)} to start at.`,
      advice,
    );
  }
  checkExits(leads, places, cards, context);
  return { labyrinth, junctions: findings.diagnostics.length === errors ? places : undefined };
}

function checkExits(leads: Scalar[], junctions: Map<string, Scalar>, cards: Card[], context: Context): void {
  const { drafts, findings, names } = context;
  const finales = drafts.filter((_, index) => cards[index]?.kind === 'finale');
  if (names.numbersUnsure || finales.some((draft) => isUnsure(draft.keys, 'exit'))) return;
  const errors = findings.diagnostics.length;
  const refuse = (at: Place, message: string, advice: Advice) =>
    findings.report('bad-labyrinth', at, message, advice);
  const exits = new Map<string, Scalar>();
  for (const draft of finales) {
    const typed = scalarIn(draft.keys, 'exit');
    const other = typed && (exits.get(stationOf(typed)) ?? junctions.get(stationOf(typed)));
    if (!typed) {
      refuse(
        placeOfKey(draft.keys, 'kind'),
        `The finale card ${quote(draft.title)} has no "exit", so nobody can reach it.`,
        {
          hint: 'Add "exit" with a name, such as green, and lead a branch of the labyrinth there.',
        },
      );
    } else if (other) {
      const what = exits.has(stationOf(typed)) ? 'the exit of another finale card' : 'a junction';
      refuse(typed, `The exit ${quote(typed.text)} is also ${what}, at ${whereIs(other)}.`, {
        hint: 'Give each finale card an exit of its own.',
        related: { at: other, message: 'The name is also used here.' },
      });
    } else exits.set(stationOf(typed), typed);
  }
  if (findings.diagnostics.length > errors) return;
  const reached = new Map(leads.toReversed().map((lead) => [stationOf(lead), lead]));
  const dangling = [...reached].filter(([id]) => !junctions.has(id) && !exits.has(id));
  for (const [id, lead] of dangling) {
    const known = [...junctions.keys(), ...exits.keys()];
    const advice = didYouMean(
      nearest(id, known),
      `Give a finale card "exit: ${id}", or lead it to ${listed(known, 'or')}.`,
    );
    refuse(
      lead,
      `This branch leads to ${quote(lead.text)}, which is neither a junction nor the exit of a finale card.`,
      advice,
    );
  }
  for (const [id, typed] of dangling.length > 0 ? [] : exits) {
    if (reached.has(id)) continue;
    refuse(typed, `No branch of the labyrinth leads to the exit ${quote(typed.text)}.`, {
      hint: 'Lead a branch there, or remove this finale card.',
    });
  }
}
