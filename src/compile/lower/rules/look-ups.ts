// Cards that players find by a code or a pair, and what comes of finding nothing.
import type { Card, Kind, Misses } from '../../../model/bundle.js';
import { foldCode } from '../../../model/names.js';
import { quote } from '../../../parse/findings.js';
import { composed } from '../../../parse/names.js';
import { type Place, whereIs } from '../../../parse/source.js';
import {
  isUnsure,
  mappingIn,
  numberIn,
  placeOfKey,
  present,
  scalarIn,
  scalarsIn,
} from '../../schema/fields.js';
import { readBlocks, readLine } from '../../text/text.js';
import { aCard, refuse } from '../cards/card-rules.js';
import { type Draft, isOwn } from '../cards/drafts.js';
import type { Context } from '../context.js';
import { readCondition } from './conditions.js';
import { readCardId } from './script.js';

const LOOK_UP_KINDS: Kind[] = ['clue', 'object', 'event', 'interrogation'];

type LookUpFields = Pick<Card, 'code' | 'combine' | 'evidence' | 'hints' | 'otherwise'>;

export function readLookUp(draft: Draft, context: Context): LookUpFields {
  const { keys, path } = draft;
  if (!draft.doubtful) checkKeys(draft, context);
  const hints = scalarsIn(keys, 'hints').map((typed) => readLine(typed, context, path));
  const otherwise = scalarIn(keys, 'otherwise');
  return {
    code: keys.entries.has('code') ? readCodes(draft, context) : undefined,
    combine: keys.entries.has('combine') ? readPair(draft, context) : undefined,
    evidence: readCondition(keys, 'evidence', context),
    hints: hints.length > 0 ? hints : undefined,
    otherwise: otherwise && readBlocks(otherwise, { ...context, path }),
  };
}

function checkKeys(draft: Draft, context: Context): void {
  const { keys, kind, title } = draft;
  if (!draft.isLookUp) {
    for (const key of ['evidence', 'hints']) {
      if (!isOwn(draft, key) || keys.incomplete) keys.entries.delete(key);
      const message = `"${key}" is for a look-up, but ${quote(title)} has neither "code" nor "combine".`;
      refuse(draft, key, message, context);
    }
  } else if (!LOOK_UP_KINDS.includes(kind)) {
    const message = `A look-up is a clue, object, event or interrogation, but ${quote(title)} is ${aCard(kind)}.`;
    for (const key of ['code', 'combine']) refuse(draft, key, message, context, true);
  } else if (draft.deck !== undefined) {
    const message = `Players find ${quote(title)} by naming it, so it cannot lie in a deck.`;
    refuse(draft, isOwn(draft, 'deck') ? 'deck' : 'number', message, context);
  } else if (keys.entries.has('code') && !keys.entries.has('evidence') && !keys.incomplete) {
    const message = `${quote(title)} has a code, so it needs "evidence": when players can know that code.`;
    context.findings.report('missing-key', placeOfKey(keys, 'code'), message, {
      hint: 'Add a line such as "evidence: torn-note", with the cards or facts that give the code away.',
    });
  }
}

function readCodes({ keys, title }: Draft, context: Context): string[] {
  const written = scalarsIn(keys, 'code');
  if (written.length === 0 && !isUnsure(keys, 'code')) {
    context.findings.report('empty-value', placeOfKey(keys, 'code'), 'This list of codes is empty.', {
      hint: 'Write a code, or remove the key.',
    });
  }
  const own = new Set<string>();
  return written.flatMap((typed) => {
    const code = foldCode(typed.text);
    if (own.has(code)) return [];
    own.add(code);
    if (typed.plain && typed.text.includes(',')) {
      context.findings.report(
        'doubtful-name',
        typed,
        `This is one code, and players must enter all of it: ${quote(code)}.`,
        {
          hint: 'For several codes, write a list: [a, b]. If it is one, put it in quotes.',
        },
      );
    }
    if (code !== '') claim(`code ${code}`, `the code ${quote(typed.text)}`, { title, at: typed }, context);
    else {
      const message = `Spaces and punctuation do not count in a code, and ${quote(typed.text)} has nothing else.`;
      context.findings.report('bad-value', typed, message, { hint: 'Use at least one letter or digit.' });
    }
    return composed(typed.text).replace(/\s+/g, ' ').trim();
  });
}

function readPair({ keys, title }: Draft, context: Context): Card['combine'] {
  const written = scalarsIn(keys, 'combine');
  const at = placeOfKey(keys, 'combine');
  const [first, second] = written.map((typed) => readCardId(typed, 'combine', context));
  if (isUnsure(keys, 'combine') || (written.length === 1 && !first)) return undefined;
  if (written.length !== 2 || (first && first === second)) {
    context.findings.report('bad-value', at, 'A pair is two different cards.', {
      hint: 'List them, such as "combine: [Ann, Scarf]".',
    });
    return undefined;
  }
  if (!first || !second) return undefined;
  claim(`pair ${[first, second].sort().join(' ')}`, 'the same pair', { title, at }, context);
  return [first, second];
}

function claim(
  key: string,
  what: string,
  card: { title: string; at: Place },
  { lookUps, findings }: Context,
): void {
  const first = lookUps.get(key);
  if (!first) {
    lookUps.set(key, card);
    return;
  }
  const message = `Two cards have ${what}: ${quote(card.title)}, and ${quote(first.title)} at ${whereIs(first.at)}.`;
  findings.report('duplicate-look-up', card.at, message, {
    hint: 'Change one of them. For two outcomes, let one card take the other in a branch.',
    related: { at: first.at, message: 'It is first used here.' },
  });
}

export function readMisses(context: Context): Misses | undefined {
  const { settings, drafts, findings } = context;
  const keys = mappingIn(settings, 'misses');
  if (!keys) return undefined;
  const [cost, text] = [numberIn(keys, 'cost') ?? 0, scalarIn(keys, 'text')];
  if (cost > 0 && !settings.entries.has('actions') && !settings.incomplete) {
    findings.report(
      'misused-key',
      placeOfKey(keys, 'cost'),
      'A miss is paid in actions, but this case has none.',
      {
        hint: 'Add a budget, such as "actions: 24", or remove this cost.',
      },
    );
  }
  if (!findings.blind && !drafts.some((draft) => draft.isLookUp || draft.keys.incomplete)) {
    findings.report('ignored-key', keys, 'No card has "code" or "combine", so players cannot miss.', {
      hint: 'Add a look-up, or remove "misses".',
    });
  }
  return present({ cost, text: text && readBlocks(text, context) });
}
