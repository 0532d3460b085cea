// From a bundle's case to its logic. Each function takes its input apart and shows with `satisfies
// Nothing` that no field is left over, so a new field does not compile until it is lowered.
import type { Case, Effects, Script, Target, Tokens } from '../bundle.js';
import { indexOf, inInvestigation, isLookUp, isTopCard } from '../cards.js';
import type { CardRules, CaseRules } from './fields.js';
import type { CardLogic, Counter, Evidence, Logic, Operation, Pile, Price, ScriptLogic } from './logic.js';
import { tokenCounter } from './queries.js';

type Nothing = Record<string, never>;
type PileOf = (target: Target, op: 'open' | 'discard') => Pile;

const ORDER: Operation['op'][] = ['learn', 'gain', 'lose', 'discard', 'open', 'take', 'choose'];

const lowered = new WeakMap<Case, Logic>();

/** A case never changes once compiled, so it is lowered once. */
export function logicOf(kase: Case): Logic {
  const logic = lowered.get(kase) ?? lower(kase, pilesOf(kase));
  lowered.set(kase, logic);
  return logic;
}

function lower(rules: Omit<CaseRules, 'decks' | 'locations'>, piles: Map<string | number, Pile>): Logic {
  const { actions, hours, discs, start, cards, earlierPersons, ...others } = rules;
  const { facts, questions, solution, tokens = [], endsWhen, misses, ...rest } = others;
  rest satisfies Nothing;
  const lookUps = new Set(cards.filter(isLookUp).map(({ id }) => id));
  const pileOf: PileOf = (target, op) => {
    if ('card' in target)
      return { target, cards: op === 'open' && lookUps.has(target.card) ? [] : [target.card] };
    return piles.get('deck' in target ? target.deck : target.location) ?? { target, cards: [] };
  };
  const counters: Counter[] = [];
  if (actions !== null) counters.push({ id: 'actions', start: actions, supply: actions });
  if (hours.length > 0) counters.push({ id: 'visits', start: 1, supply: 1 });
  counters.push({ id: 'discs', start: Math.min(discs.start, discs.supply), supply: discs.supply });
  for (const { id, start, supply } of tokens) counters.push({ id: tokenCounter(id), start, supply });
  const all = [...earlierPersons, ...cards].map((card) => lowerCard(card, actions !== null, pileOf));
  return {
    facts: facts.map(({ id }) => id),
    carry: facts.filter(({ packMark }) => packMark).map(({ id }) => id),
    counters,
    hours: hours.length,
    start: lowerScript(start, pileOf),
    endsWhen,
    missCost: misses?.cost ?? 0,
    cards: all.filter(inInvestigation),
    outside: all.filter((card) => !inInvestigation(card)),
    piles: [...piles.values()],
    evidence: lowerEvidence({ questions, solution }),
  };
}

/** Many operations can name one deck or location, so they share its pile. */
function pilesOf(kase: Case): Map<string | number, Pile> {
  const pileOf = (target: Target, ids: string[]): Pile => {
    const cards = ids.map((id) => indexOf(kase).card(id)).filter(inInvestigation);
    const top = 'deck' in target ? cards.find(isTopCard)?.id : undefined;
    return { target, cards: cards.map(({ id }) => id), top };
  };
  return new Map<string | number, Pile>([
    ...kase.decks.map(({ number, cards }) => [number, pileOf({ deck: number }, cards)] as const),
    ...kase.locations.map(({ id, cards }) => [id, pileOf({ location: id }, cards)] as const),
  ]);
}

function lowerCard(card: CardRules, hasBudget: boolean, pileOf: PileOf): CardLogic {
  const { id, number, kind, deck, location, time, essential, letters, exit, stars, ...others } = card;
  const { cost, pay, requires, effects, branches, code, combine, evidence, ...rest } = others;
  rest satisfies Nothing;
  return {
    ...{ id, number, kind, deck, location, time, essential, letters, exit, stars },
    guard: requires,
    price: { actions: hasBudget ? cost : 0, visits: kind === 'location' ? 1 : 0, tokens: amountsOf(pay) },
    lookUp: isLookUp(card) ? { hasCode: code !== undefined, pair: combine, evidence } : undefined,
    ...lowerScript({ effects, branches }, pileOf),
  };
}

function amountsOf(tokens: Tokens[] = []): Price['tokens'] {
  return tokens.map(({ token, count }) => ({ counter: tokenCounter(token), amount: count }));
}

function lowerScript({ effects, branches }: Omit<Script, 'instructions'>, pileOf: PileOf): ScriptLogic {
  const operations = lowerEffects(effects, pileOf);
  for (const [index, branch] of branches.entries()) {
    for (const isElse of [false, true]) {
      const own = lowerEffects((isElse ? branch.else : branch.effects) ?? {}, pileOf);
      for (const operation of own) operations.push({ ...operation, side: { index, isElse } });
    }
  }
  operations.sort((a, b) => ORDER.indexOf(a.op) - ORDER.indexOf(b.op));
  return { branches: branches.map((branch) => branch.if), operations };
}

function lowerEffects(effects: Effects, pileOf: PileOf): Operation[] {
  const { learn, gain, gainTokens, loseTokens, discard, open, take, choose, ...rest } = effects;
  rest satisfies Nothing;
  const operations: Operation[] = [];
  if (learn) operations.push({ op: 'learn', facts: learn });
  if (gain) operations.push({ op: 'gain', counter: 'discs', amount: gain.discs });
  for (const one of amountsOf(gainTokens)) operations.push({ op: 'gain', ...one });
  for (const one of amountsOf(loseTokens)) operations.push({ op: 'lose', ...one });
  if (discard) operations.push({ op: 'discard', piles: discard.map((one) => pileOf(one, 'discard')) });
  if (open) operations.push({ op: 'open', piles: open.map((one) => pileOf(one, 'open')) });
  if (take) operations.push({ op: 'take', cards: take });
  if (choose) operations.push({ op: 'choose', cards: choose });
  return operations;
}

function lowerEvidence({ questions, solution }: Pick<Case, 'questions' | 'solution'>): Evidence[] {
  const evidence = solution.answers.map((answer, index) => ({
    condition: answer.evidence,
    points: questions[index]?.points ?? 0,
  }));
  const { accusation } = solution;
  return accusation ? [...evidence, { condition: accusation.evidence, points: 0 }] : evidence;
}
