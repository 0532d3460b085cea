import type { Card } from '../../../model/bundle.js';
import { say } from '../../../model/words.js';
import { quote } from '../../../parse/findings.js';
import { unwrap } from '../../../parse/names.js';
import { whereIs } from '../../../parse/source.js';
import { readId } from '../../names/declare.js';
import { numberIn, present, scalarIn, scalarsIn, stringIn } from '../../schema/fields.js';
import { readLine, readProse } from '../../text/text.js';
import type { Context } from '../context.js';
import { letterOf, stationOf } from '../finale/labyrinth.js';
import { readCondition } from '../rules/conditions.js';
import { readLookUp } from '../rules/look-ups.js';
import { readScript } from '../rules/script.js';
import { readAmounts } from '../rules/tokens.js';
import { readData } from './data.js';
import type { Draft } from './drafts.js';
import type { AddedStop } from './places.js';

export function readCard(draft: Draft, context: Context): Card {
  const { keys, path } = draft;
  const [front, exit] = [scalarIn(keys, 'front'), scalarIn(keys, 'exit')];
  const picture = (key: string) => {
    const typed = scalarIn(keys, key);
    return typed && context.pictures.find(unwrap(typed.text).name, typed, path, context.findings);
  };
  return present({
    id: draft.id,
    was: readOldIds(draft, context),
    number: draft.number,
    kind: draft.kind,
    label: draft.label,
    title: draft.title,
    text: readProse(draft.written.text, path, context),
    deck: draft.deck,
    location: draft.location,
    time: draft.time,
    cost: numberIn(keys, 'cost') ?? 0,
    pay: readAmounts(keys, 'pay', context).tokens,
    requires: readCondition(keys, 'requires', context),
    essential: scalarIn(keys, 'essential')?.text.toLowerCase() === 'true' || undefined,
    ...readLookUp(draft, context),
    ...readScript(keys, context),
    front: front && readLine(front, context, path),
    frontImage: picture('frontImage'),
    image: picture('image'),
    frontImageAlt: stringIn(keys, 'frontImageAlt'),
    imageAlt: stringIn(keys, 'imageAlt'),
    emotion: stringIn(keys, 'emotion'),
    letters: keys.entries.has('letters') ? readLetters(draft) : undefined,
    exit: exit && stationOf(exit),
    stars: numberIn(keys, 'stars') ?? (draft.kind === 'finale' ? -1 : undefined),
    data: readData(keys, context.findings),
  });
}

function readOldIds(draft: Draft, { names, findings }: Context): string[] | undefined {
  const ids = scalarsIn(draft.keys, 'was').flatMap((typed) => {
    const id = readId(typed, findings);
    const bearer = names.byId.get(id ?? '');
    if (bearer?.type === 'card' && bearer.card !== draft) {
      const message = `${quote(bearer.id)} is now the name of the card at ${whereIs(bearer.at)}, so a recorded play that uses it reads that card.`;
      findings.report('ignored-key', typed, message, {
        hint: 'Give that card another name, or remove this one from "was".',
      });
    }
    return id ?? [];
  });
  return ids.length > 0 ? ids : undefined;
}

/** `letters: A, C` and `letters: A C` can only mean the list. */
function readLetters({ keys }: Draft): string[] {
  const letters = scalarsIn(keys, 'letters').flatMap((typed) => typed.text.split(/[\s,]+/));
  return [...new Set(letters.filter((letter) => letter !== '').map(letterOf))];
}

export function stopCard({ id, number }: AddedStop, context: Context): Card {
  return {
    id,
    number,
    kind: 'stop',
    title: say(context, 'stop'),
    text: [{ type: 'paragraph', children: [say(context, 'stopText')] }],
    cost: 0,
    effects: {},
    branches: [],
    instructions: [],
  };
}
