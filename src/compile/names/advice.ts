// What to tell a designer whose name means nothing, or the wrong kind of thing.
import { isPlainTitle } from '../../model/names.js';
import { type Advice, listed, quote } from '../../parse/findings.js';
import { fold } from '../../parse/names.js';
import { didYouMean, nearest } from '../../parse/nearest.js';
import { textAt } from '../../parse/source.js';
import { type Named, placeOfName, type Reference } from './named.js';
import type { Role, SymbolKind } from './symbols.js';

interface Unknown {
  reference: Reference;
  name: string;
  role: Role;
  kinds: readonly SymbolKind[];
}

interface Known {
  byId: ReadonlyMap<string, Named>;
  decks: ReadonlyMap<number, Named>;
  titles: ReadonlyMap<string, string[]>;
}

const WHERE_DECLARED: Partial<Record<string, string>> = {
  location: 'Add it under "locations" in case.yaml.',
  token: 'Add it under "tokens" in case.yaml.',
};

export function adviceOnName(unknown: Unknown, known: Known, maySearch: boolean): Advice {
  const { reference, name, kinds } = unknown;
  const id = fold(name);
  const titled = known.titles.get(id);
  if (titled) return adviceOnTitle(titled);
  const deck = kinds.includes('deck') ? /^(?:deck-)?(\d+)$/.exec(id)?.[1] : undefined;
  if (deck && known.decks.has(Number(deck))) return didYouMean(deck, '');
  const [, count, token = ''] = /^(\d+)-(.+)$/.exec(id) ?? [];
  if (unknown.role === 'condition' && known.byId.get(token)?.type === 'token')
    return didYouMean(`${token} >= ${count}`, '');
  if (/^(?:none|nothing|null)$/.test(id)) {
    return { hint: 'For nothing, leave the key out. To drop a default, write null, in lower case.' };
  }
  if (/,| (?:and|\+) /.test(name) || textAt(placeOfName(reference)).includes('\n')) {
    return { hint: 'For several names, write a list: [a, b], or each on its own line after "- ".' };
  }
  const declaring = kinds.includes('fact') ? ' A fact exists once some card has it under "learn".' : '';
  const hint = WHERE_DECLARED[kinds.join()] ?? `Write the name of ${describeKinds(kinds)}.${declaring}`;
  return (maySearch && suggest(unknown, known)) || { hint };
}

function suggest(unknown: Unknown, { byId, titles }: Known): Advice | undefined {
  const id = fold(unknown.name);
  const fits = (named?: Named) => named !== undefined && unknown.kinds.includes(named.type);
  const ids = [...byId.values()].filter(fits).map((named) => named.id);
  const holding = ids.filter((other) => `-${other}-`.includes(`-${id}-`));
  const meant = byId.get(nearest(id, ids) ?? (holding.length === 1 ? holding.join() : ''));
  if (meant) return didYouMean(inStyleOf(unknown, meant), '');
  const titled = titles.get(nearest(id, titles.keys()) ?? '');
  return titled && fits(byId.get(titled[0] ?? '')) ? adviceOnTitle(titled) : undefined;
}

/** A designer who typed a title gets a title back, if that would do in its place. */
function inStyleOf({ name, role }: Unknown, meant: Named): string {
  const title = meant.type === 'card' ? meant.card.title : 'title' in meant ? meant.title : meant.id;
  const isSafe = role === 'mention' ? !/[[\]|/@#=<>]/.test(title) : isPlainTitle(title);
  // Beside a keyword a name has no spaces, and a name without any may be standing beside one.
  const fitsCondition = role !== 'condition' || /\s/.test(name) || !/\s/.test(title);
  return /[\s\p{Lu}]/u.test(name) && fold(title) === meant.id && isSafe && fitsCondition ? title : meant.id;
}

/** For a title that is not its card's name. */
function adviceOnTitle(ids: string[]): Advice {
  if (ids.length === 1) return didYouMean(ids[0], '');
  return {
    hint: `Several cards have that title. Write ${listed(ids.map(quote), 'or')}, or give the card an "id".`,
  };
}

/** A deduction stands for facts and cards, so it goes without saying. */
export function describeKinds(kinds: readonly SymbolKind[]): string {
  return `a ${listed(
    kinds.filter((kind) => kind !== 'deduction'),
    'or',
  )}`;
}

export function adviceOnKind(named: Named, role: Role, kinds: readonly SymbolKind[]): string {
  const { type, id } = named;
  if (type === 'fact' && role === 'mention') return "A fact's name is a spoiler. Say it in plain words.";
  if (type === 'fact' && (role === 'take' || role === 'open'))
    return 'To make players know a fact, use "learn".';
  if (type === 'token' && role === 'condition') return `Compare it with a number, such as "${id} >= 1".`;
  if (type === 'token' && role === 'take') return `To hand out tokens, write "gain: { ${id}: 1 }".`;
  if (type === 'token' && role === 'discard') return `To take tokens away, write "lose: { ${id}: 1 }".`;
  if (kinds.join() === 'token') return 'Only what stands under "tokens" in case.yaml can be counted.';
  if (role === 'take' && (type === 'deck' || type === 'location')) return `To lay out a ${type}, use "open".`;
  return `Name ${describeKinds(kinds)} instead.`;
}
