// The effects and branches of a card, or of `start`.
import type { Branch, Effects, Script, Target } from '../../../model/bundle.js';
import { inInvestigation } from '../../../model/cards.js';
import { type Findings, quote } from '../../../parse/findings.js';
import { fold, idFor, unwrap } from '../../../parse/names.js';
import type { Mapping, Scalar } from '../../../parse/yaml/value.js';
import { type NamedAs, referenceIn } from '../../names/names.js';
import { isUnsure, mappingIn, mappingsIn, placeOfKey, present, scalarsIn } from '../../schema/fields.js';
import { aCard } from '../cards/card-rules.js';
import type { Context } from '../context.js';
import { NO_CONDITION, readCondition, refuseOutsider } from './conditions.js';
import { readAmounts } from './tokens.js';

export function readScript(keys: Mapping | undefined, context: Context): Script {
  return {
    effects: keys ? readEffects(keys, context) : {},
    branches: mappingsIn(keys, 'branches').map((branch) => readBranch(branch, context)),
    instructions: [],
  };
}

function readBranch(keys: Mapping, context: Context): Branch {
  const otherwise = mappingIn(keys, 'else');
  if (keys.entries.size === 1 && keys.entries.has('if') && !keys.incomplete) {
    context.findings.report(
      'ignored-key',
      placeOfKey(keys, 'if'),
      'This branch has no effects, so it does nothing.',
      {
        hint: 'Indent its effects so that they line up with "if".',
      },
    );
  }
  return present({
    if: readCondition(keys, 'if', context) ?? NO_CONDITION,
    effects: readEffects(keys, context),
    else: otherwise && readEffects(otherwise, context),
  });
}

function readEffects(keys: Mapping, context: Context): Effects {
  const each = <T>(key: string, read: (typed: Scalar) => T | undefined): T[] | undefined => {
    if (!keys.entries.has(key)) return undefined;
    const items = scalarsIn(keys, key).flatMap((typed) => read(typed) ?? []) as T[];
    return items.length > 0 ? items : undefined;
  };
  const { discs, tokens } = readAmounts(keys, 'gain', context);
  if (keys.entries.has('choose') && !isUnsure(keys, 'choose')) checkChoice(keys, context);
  return present({
    learn: each('learn', (typed) => readFact(typed, context)),
    gain: discs === undefined ? undefined : { discs },
    gainTokens: tokens,
    loseTokens: readAmounts(keys, 'lose', context).tokens,
    discard: each('discard', (typed) => readTarget(typed, 'discard', context)),
    open: each('open', (typed) => readTarget(typed, 'open', context)),
    take: each('take', (typed) => readCardId(typed, 'take', context)),
    choose: each('choose', (typed) => readCardId(typed, 'choose', context)),
  });
}

function checkChoice(keys: Mapping, { findings }: Context): void {
  const options = scalarsIn(keys, 'choose');
  if (options.length >= 2) {
    warnOfRepeatedOption(options, findings);
    return;
  }
  const hint = 'List them, such as "choose: [left-door, right-door]". For a single card, use "take".';
  findings.report('bad-value', placeOfKey(keys, 'choose'), 'A choice needs two or more cards.', { hint });
  for (const option of options) findings.skip(option);
}

function warnOfRepeatedOption(options: Scalar[], findings: Findings): void {
  const seen = new Set<string>();
  for (const option of options) {
    const id = fold(unwrap(option.text).name);
    if (seen.has(id)) {
      findings.report('ignored-key', option, `${quote(option.text)} is in this choice twice.`, {
        hint: 'Name another card here, or remove it.',
      });
    }
    seen.add(id);
  }
}

function readFact(typed: Scalar, { names }: Context): string | undefined {
  // A name that no fact can have was refused when the facts were declared.
  if (idFor(unwrap(typed.text).name) === undefined) return undefined;
  return names.find(referenceIn(typed), 'learn', ['fact'])?.id;
}

export function readCardId(
  typed: Scalar,
  role: 'take' | 'choose' | 'combine',
  context: Context,
): string | undefined {
  const reference = referenceIn(typed);
  const named = context.names.find(reference, role, ['card']);
  if (named) refuseOutsider(named, reference, context);
  return named?.id;
}

function readTarget(typed: Scalar, role: 'open' | 'discard', context: Context): Target | undefined {
  const reference = referenceIn(typed);
  const named = context.names.find(reference, role, ['card', 'deck', 'location']);
  if (!named) return undefined;
  refuseOutsider(named, reference, context);
  if (role === 'open' && named.type === 'card' && named.card.isLookUp) {
    context.findings.report(
      'ignored-key',
      typed,
      `${quote(typed.text)} is a look-up, so "open" does nothing to it.`,
      {
        hint: 'Players find it by its code or pair. To hand it to them, use "take".',
      },
    );
  }
  if (named.type !== 'deck') return named.type === 'card' ? { card: named.id } : { location: named.id };
  if (role === 'open') checkTop(named, typed, context);
  return { deck: named.number };
}

function checkTop(deck: NamedAs<'deck'>, typed: Scalar, { tops, findings }: Context): void {
  const top = tops.get(deck.number);
  if (!top || inInvestigation(top)) return;
  const message = `Deck ${deck.number} cannot be opened: its top card, ${quote(top.title)}, is ${aCard(top.kind)}.`;
  findings.report('wrong-target', typed, message, {
    hint: 'Put a card of the investigation on top, or name the cards that you want with "take" or "open".',
    related: { at: top.written.title, message: 'This is the top card.' },
  });
}
