// From a bundle's case to its logic. Each function takes its input apart and shows with `satisfies
// Nothing` that no field is left over, so a new field does not compile until it is lowered.
import type { Case, Effects, Script, Target } from '../bundle.js';
import { indexOf, inInvestigation, isTopCard } from '../cards.js';
import type { CardRules, CaseRules } from './fields.js';
import type { CardLogic, Counter, Evidence, Logic, Operation, Pile, ScriptLogic } from './logic.js';

type Nothing = Record<string, never>;
type PileOf = (target: Target) => Pile;

const ORDER: Record<Operation['op'], number> = { learn: 0, gain: 1, discard: 2, open: 3, take: 4, choose: 5 };

const lowered = new WeakMap<Case, Logic>();

/** A case never changes once compiled, so it is lowered once. */
export function logicOf(kase: Case): Logic {
  const logic = lowered.get(kase) ?? lower(kase, pilesOf(kase));
  lowered.set(kase, logic);
  return logic;
}

function lower(rules: Omit<CaseRules, 'decks' | 'locations'>, piles: Map<string | number, Pile>): Logic {
  const { actions, hours, discs, start, cards, earlierPersons, ...others } = rules;
  const { facts, questions, solution, ...rest } = others;
  rest satisfies Nothing;
  const pileOf: PileOf = (target) => {
    if ('card' in target) return { target, cards: [target.card] };
    return piles.get('deck' in target ? target.deck : target.location) ?? { target, cards: [] };
  };
  const counters: Counter[] = [];
  if (actions !== null) counters.push({ id: 'actions', start: actions, supply: actions });
  if (hours.length > 0) counters.push({ id: 'visits', start: 1, supply: 1 });
  counters.push({ id: 'discs', start: Math.min(discs.start, discs.supply), supply: discs.supply });
  const all = [...earlierPersons, ...cards].map((card) => lowerCard(card, actions !== null, pileOf));
  return {
    facts: facts.map(({ id }) => id),
    counters,
    hours: hours.length,
    start: lowerScript(start, pileOf),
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
  const { cost, requires, effects, branches, ...rest } = others;
  rest satisfies Nothing;
  const price = { actions: hasBudget ? cost : 0, visits: kind === 'location' ? 1 : 0 };
  const script = lowerScript({ effects, branches }, pileOf);
  const finale = { letters, exit, stars };
  return { id, number, kind, deck, location, time, essential, guard: requires, price, ...script, ...finale };
}

function lowerScript({ effects, branches }: Omit<Script, 'instructions'>, pileOf: PileOf): ScriptLogic {
  const operations = lowerEffects(effects, pileOf);
  for (const [index, branch] of branches.entries()) {
    for (const isElse of [false, true]) {
      const own = lowerEffects((isElse ? branch.else : branch.effects) ?? {}, pileOf);
      for (const operation of own) operations.push({ ...operation, side: { index, isElse } });
    }
  }
  operations.sort((a, b) => ORDER[a.op] - ORDER[b.op]);
  return { branches: branches.map((branch) => branch.if), operations };
}

function lowerEffects(effects: Effects, pileOf: PileOf): Operation[] {
  const { learn, gain, discard, open, take, choose, ...rest } = effects;
  rest satisfies Nothing;
  const operations: Operation[] = [];
  if (learn) operations.push({ op: 'learn', facts: learn });
  if (gain) operations.push({ op: 'gain', counter: 'discs', amount: gain.discs });
  if (discard) operations.push({ op: 'discard', piles: discard.map(pileOf) });
  if (open) operations.push({ op: 'open', piles: open.map(pileOf) });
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
