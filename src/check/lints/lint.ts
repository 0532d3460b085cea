// What the lints share.
import type { CompiledCase, KeyPath, Origins } from '../../compile/compiled.js';
import type { Diagnostic, Span } from '../../diagnostics/diagnostic.js';
import type { Card, Case, Effects, Script } from '../../model/bundle.js';
import { indexOf } from '../../model/cards.js';
import type { Prover } from '../../prove/prover.js';

export type Lint = (compiled: CompiledCase, prover: Prover) => Diagnostic[];

/** One place where effects are written: a card's own keys, one side of a branch, or the `start`. */
export interface Site {
  /** Undefined for the `start`. */
  card: Card | undefined;
  effects: Effects;
  side?: { index: number; isElse: boolean };
}

const sitesByCase = new WeakMap<Case, readonly Site[]>();

/** Most lints ask for these, so they are gathered once. */
export function sitesOf(kase: Case): readonly Site[] {
  const known = sitesByCase.get(kase);
  if (known) return known;
  const sites = [...sitesIn(kase.start, undefined), ...kase.cards.flatMap((card) => sitesIn(card, card))];
  sitesByCase.set(kase, sites);
  return sites;
}

function sitesIn({ effects, branches }: Script, card: Card | undefined): Site[] {
  const sides = branches.flatMap((branch, index): Site[] => [
    { card, effects: branch.effects, side: { index, isElse: false } },
    { card, effects: branch.else ?? {}, side: { index, isElse: true } },
  ]);
  return [{ card, effects }, ...sides];
}

/** For each card that one of these effects names, itself or by its deck or location, the sites that do. */
export function sitesByCard(
  kase: Case,
  ...keys: ('open' | 'discard' | 'take' | 'choose')[]
): Map<Card, Site[]> {
  const index = indexOf(kase);
  const found = new Map<Card, Site[]>();
  for (const site of sitesOf(kase)) {
    if (!keys.some((key) => site.effects[key])) continue;
    const targets = keys.flatMap((key) =>
      (site.effects[key] ?? []).map((one) => (typeof one === 'string' ? { card: one } : one)),
    );
    for (const card of new Set(targets.flatMap((target) => index.cardsOf(target)))) {
      const sites = found.get(card) ?? [];
      sites.push(site);
      found.set(card, sites);
    }
  }
  return found;
}

export function spanOf(origins: Origins, { card, side }: Site, ...rest: KeyPath): Span {
  const path = side ? ['branches', side.index, ...(side.isElse ? ['else'] : [])] : [];
  return card ? origins.card(card.id, ...path, ...rest) : origins.case('start', ...path, ...rest);
}

export function named(card: Card | undefined): string {
  return card ? `${card.title} (${card.number})` : 'The start';
}

/** The `subject` of a finding at a site. */
export function about({ card }: Site): { subject?: string } {
  return card ? { subject: card.id } : {};
}
