// How the verdicts on two versions of a case differ. Only what is decided in both counts as a change.
import type { Case } from '../../model/bundle.js';
import { byNumber, indexOf } from '../../model/cards.js';
import type { CaseAnalysis, SoftLock, Verdict } from '../../prove/verdict.js';
import { nameOfCard } from './cards.js';
import type { Pairing } from './pairing.js';
import type { CaseDiff, Change, LockChange } from './results.js';

type Changes = Pick<CaseDiff, 'reachability' | 'pars' | 'softLocks'>;

export function verdictChanges(pairing: Pairing, { before, after }: Change<CaseAnalysis>): Changes {
  const oldNames = new Map([...pairing.names].map(([old, name]) => [name, old]));
  const old = new Map(before.cards.map((card) => [card.id, card]));
  const changes: Changes = {
    reachability: [],
    pars: [],
    softLocks: {
      added: locksOnlyIn(pairing.after, after, before, oldNames),
      removed: locksOnlyIn(pairing.before, before, after, pairing.names),
    },
  };
  for (const { id, reachable, par } of after.cards.toSorted(byNumber)) {
    if (reachable === undefined) continue;
    const card = nameOfCard(indexOf(pairing.after).card(id));
    const was = old.get(oldNames.get(id) ?? '');
    if (reachable !== (was?.reachable ?? true)) {
      changes.reachability.push({ ...card, before: was?.reachable ?? null, after: reachable });
    } else if (typeof par === 'number' && typeof was?.par === 'number' && par !== was.par) {
      changes.pars.push({ ...card, before: was.par, after: par });
    }
  }
  return changes;
}

/** `names` leads from the ids of `kase` to those of the other version. */
function locksOnlyIn(
  kase: Case,
  own: CaseAnalysis,
  other: CaseAnalysis,
  names: Map<string, string>,
): LockChange[] {
  const named = (id: string) => nameOfCard(indexOf(kase).card(id));
  const others = new Map(other.cards.map((card) => [card.id, card]));
  const changes = new Map<string, LockChange>();
  const changeFor = ({ by, ...shown }: SoftLock) => {
    const change = changes.get(by) ?? { by: named(by), solution: false, cards: [], ...shown };
    changes.set(by, change);
    return change;
  };
  const notIn = (there: Partial<Verdict> | undefined) => (lock: SoftLock) =>
    there?.softLocksComplete !== false && !there?.softLocks?.some(({ by }) => by === names.get(lock.by));
  for (const lock of own.solution.softLocks.filter(notIn(other.solution))) changeFor(lock).solution = true;
  for (const { id, softLocks = [] } of own.cards.toSorted(byNumber)) {
    const fresh = softLocks.filter(notIn(others.get(names.get(id) ?? '')));
    for (const lock of fresh) changeFor(lock).cards.push(named(id));
  }
  return [...changes.values()];
}

export function isComplete({ cards, solution, bestScore }: CaseAnalysis): boolean {
  const isOpen = ({ par, softLocksComplete }: Partial<Verdict>) =>
    par === 'undecided' || softLocksComplete === false;
  return bestScore !== 'undecided' && ![solution, ...cards].some(isOpen);
}

/** An edit to an earlier case can change the facts with which players come to this one. */
export function inheritanceChanges(
  { names }: Pairing,
  before: string[][],
  after: string[][],
): CaseDiff['inheritances'] {
  const old = before.map((set) => set.map((fact) => names.get(fact) ?? fact));
  const keyOf = (set: string[]) => set.toSorted().join();
  const lacking = (sets: string[][], others: string[][]) => {
    const known = new Set(others.map(keyOf));
    return sets.filter((set) => !known.has(keyOf(set)));
  };
  return { added: lacking(after, old), removed: lacking(old, after) };
}
