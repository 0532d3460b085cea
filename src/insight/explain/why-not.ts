// Follows an unreachable subject back to the cards that are at fault, in the checker's own words.
import { listOf, nameOf } from '../../check/phrases.js';
import type { Answer, Provers } from '../../check/provers.js';
import { blockersIn, sortCards } from '../../check/verdicts/reachability.js';
import { unsolvable } from '../../check/verdicts/solvability.js';
import { whyOutOfReach } from '../../check/verdicts/why-unreachable.js';
import type { Case } from '../../model/bundle.js';
import { type Atom, atomsOf, holds, isComparison } from '../../model/conditions.js';
import type { Explanation, Subject } from '../results.js';
import {
  cardSubject,
  conditionOf,
  evidenceSubjects,
  factSubject,
  goalOf,
  labelOf,
  subjectAt,
} from '../subjects.js';
import { cardsOfStack } from './particulars.js';
import type { Relations } from './relations.js';

type Cause = Explanation['whyNot'][number];

/** One cause, and the unreachable subjects that it blames. */
interface Blame extends Cause {
  blamed: Subject[];
}

/** Nothing for a subject that is reachable, but for a solution that some inheritance puts out of reach. */
export function whyNot(
  provers: Provers,
  earlier: Case[],
  relations: Relations,
  subject: Subject,
  reachable: Answer,
): Cause[] {
  if (reachable !== false) {
    return subject.kind === 'solution'
      ? unsolvable(provers, earlier).map(({ message, hint }) => ({ message, hint }))
      : [];
  }
  const inquiry = new Inquiry(provers, relations);
  const causes: Cause[] = [];
  const asked = new Map([[subject.key, subject]]);
  for (const one of asked.values()) {
    const { blamed, ...cause } = inquiry.blame(one);
    causes.push(cause);
    for (const other of blamed) asked.set(other.key, other);
  }
  return causes;
}

class Inquiry {
  private readonly faults: ReturnType<typeof blockersIn>;

  constructor(
    private readonly provers: Provers,
    private readonly relations: Relations,
  ) {
    this.faults = blockersIn(provers, sortCards(provers));
  }

  blame(subject: Subject): Blame {
    const { kase } = this.provers;
    switch (subject.kind) {
      case 'card':
        return this.ofCard(subject);
      case 'fact':
        return this.ofFact(subject);
      case 'solution': {
        const [{ message = '', hint } = {}] = unsolvable(this.provers, []);
        return { message, hint, blamed: evidenceSubjects(kase).filter(this.isLost) };
      }
      case 'question':
      case 'accusation':
        return this.ofEvidence(subject);
      default: {
        const blamed = cardsOfStack(kase, subject).map((card) => cardSubject(kase, card));
        return { message: `No play reads any card of ${subject.title}.`, blamed };
      }
    }
  }

  private readonly isLost = (subject: Subject): boolean =>
    this.provers.isReachable(goalOf(this.provers.kase, subject)) === false;

  private ofCard(subject: Subject): Blame {
    const isIt = ({ id }: { id: string }) => id === subject.id;
    const { prover, blockers, why } = this.faults;
    const own = blockers.find(({ card }) => isIt(card));
    const root = blockers.find(({ dependants }) => dependants.some(isIt));
    if (root && !own) {
      const message = `${labelOf(subject)} is lost through ${nameOf(this.provers.kase, root.card)}.`;
      return { message, blamed: [cardSubject(this.provers.kase, root.card)] };
    }
    const { text, hint } = own ? why(own) : whyOutOfReach(prover, goalOf(prover.kase, subject));
    return { message: `${labelOf(subject)} ${text}.`, hint, blamed: [] };
  }

  /** A card that is read always teaches, so one that can be read holds the fact in a branch that never applies. */
  private ofFact(subject: Subject): Blame {
    const teachers = this.relations.comesFrom(subject);
    if (teachers.length === 0) {
      return {
        message: `No card teaches ${subject.id}${this.provers.logic.carry.includes(subject.id ?? '') ? ', and no earlier case can hand it on' : ''}.`,
        hint: `Add "learn: ${subject.id}" to a card.`,
        blamed: [],
      };
    }
    const cards = teachers.filter(({ key }) => key.startsWith('card:'));
    const blamed = cards.map(({ key }) => subjectAt(this.provers.kase, key)).filter(this.isLost);
    const sources = teachers.map(({ key, name, when }) =>
      when && !blamed.some((card) => card.key === key)
        ? `${name} "${when}", which no play brings about`
        : `${name}, which no play reads`,
    );
    return { message: `${subject.id} is taught only by ${sources.join('; and by ')}.`, blamed };
  }

  private ofEvidence(subject: Subject): Blame {
    const { kase } = this.provers;
    const evidence = conditionOf(kase, subject) ?? { all: [] };
    const subjectOf = (atom: Atom) =>
      'fact' in atom ? factSubject(atom.fact) : cardSubject(kase, { id: atom.card });
    const name = `The evidence of ${subject.number ?? 'the accusation'}`;
    if (holds(evidence, (atom) => isComparison(atom) || !this.isLost(subjectOf(atom)))) {
      const { text, hint } = whyOutOfReach(this.faults.prover, goalOf(kase, subject));
      return { message: `${name} ${text}.`, hint, blamed: [] };
    }
    const blamed = atomsOf(evidence).map(subjectOf).filter(this.isLost);
    const names = listOf([...new Set(blamed.map(labelOf))]);
    return { message: `${name} rests on ${names}, which no play gets.`, blamed };
  }
}
