import type { CaseSymbols } from '../../compile/names/symbols.js';
import { listed, quote } from '../../parse/findings.js';
import { compatible, fold, unwrap } from '../../parse/names.js';
import { nearest } from '../../parse/nearest.js';
import { RenameRefusal } from './refusal.js';
import { type Thing, thingNamed } from './things.js';

/** What a typed name means in some cases of a pack. It must be one kind of thing in all that have it. */
export function findThings(typed: string, cases: CaseSymbols[], pack: CaseSymbols[]): [Thing, ...Thing[]] {
  const name = compatible(unwrap(typed).name);
  const found = cases.flatMap((kase) => thingNamed(fold(name), kase, pack) ?? []);
  const [first, ...others] = new Map(found.map((thing) => [thing.home, thing])).values();
  if (!first) throw new RenameRefusal(`Nothing here is named ${quote(name)}.`, adviceOn(name, cases));
  const unlike = others.find((other) => other.definition.kind !== first.definition.kind);
  if (!unlike) return [first, ...others];
  const describe = ({ definition, home }: Thing) => `a ${definition.kind} in ${quote(home.id)}`;
  throw new RenameRefusal(
    `${quote(name)} is ${describe(first)}, but ${describe(unlike)}.`,
    'Choose one case with --case.',
  );
}

function adviceOn(name: string, cases: CaseSymbols[]): string {
  const definitions = cases.flatMap((kase) => kase.definitions);
  const meant = definitions.filter(
    (one) => one.number === name.toUpperCase() || (one.title && fold(one.title) === fold(name)),
  );
  const ids = new Set(meant.map((one) => one.id));
  const near = nearest(
    fold(name),
    definitions.map((one) => one.id),
  );
  const title = definitions.find((one) => one.id === near && fold(one.title ?? '') === near)?.title;
  if (ids.size === 0 && near) ids.add(title && /[\s\p{Lu}]/u.test(name) ? title : near);
  if (ids.size > 0) return `Did you mean ${listed([...ids].map(quote), 'or')}?`;
  return 'Write the name of a card, fact, location, deck, token or deduction, as other cards refer to it.';
}
