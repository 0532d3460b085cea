// Each case has its own names, but a person or a carried fact is the same one in several cases of the pack.
import type { CaseSymbols, Definition, SymbolReference } from '../../compile/names/symbols.js';

/** A card, fact, location, deck, token or deduction. */
export interface Thing {
  definition: Definition;
  /** The case that defines it. */
  home: CaseSymbols;
  /** Every case in which its name means it, `home` first. */
  cases: CaseSymbols[];
}

/** What an id means in one case. */
export function thingNamed(id: string, kase: CaseSymbols, pack: CaseSymbols[]): Thing | undefined {
  const definition = kase.definitions.find((one) => one.id === id);
  if (!definition) return undefined;
  const isSame = (one: Definition) => one.id === id && one.span.file === definition.span.file;
  const cases = pack.filter((other) => other.definitions.some(isSame));
  return { definition, home: cases[0] ?? kase, cases };
}

export function referencesTo({ definition, cases }: Thing): SymbolReference[] {
  return cases.flatMap((kase) => kase.references.filter((one) => one.id === definition.id));
}
