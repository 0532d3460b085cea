// Follows an unreachable subject back to the cards that are at fault, in the checker's own words.
import { listOf, nameOf } from '../../check/phrases.js';
import { sortCards } from '../../check/verdicts/reachability.js';
import { unsolvable } from '../../check/verdicts/solvability.js';
import { whyBlocked, whyOutOfReach } from '../../check/verdicts/why-unreachable.js';
import { type Atom, atomsOf, holds } from '../../model/conditions.js';
import type { Prover } from '../../prove/prover.js';
import { type Blocker, findBlockers } from '../../prove/reasons/blockers.js';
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
import type { Relations } from './relations.js';

type Cause = Explanation['whyNot'][number];

/** One cause, and the unreachable subjects that it blames. */
interface Blame extends Cause {
  blamed: Subject[];
}

/** The subject must be unreachable. */
export function whyNot(prover: Prover, relations: Relations, subject: Subject): Cause[] {
  const inquiry = new Inquiry(prover, relations);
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
  private readonly blockers: Blocker[];

  constructor(
    private readonly prover: Prover,
    private readonly relations: Relations,
  ) {
    this.blockers = findBlockers(prover.space, sortCards(prover, () => {}).unreachable);
  }

  blame(subject: Subject): Blame {
    if (subject.kind === 'card') return this.ofCard(subject);
    if (subject.kind === 'fact') return this.ofFact(subject);
    if (subject.kind !== 'solution') return this.ofEvidence(subject);
    const { message, hint } = unsolvable(this.prover);
    return { message, hint, blamed: evidenceSubjects(this.prover.kase).filter(this.isLost) };
  }

  private readonly isLost = (subject: Subject): boolean =>
    this.prover.isReachable(goalOf(this.prover.kase, subject)) === false;

  private ofCard(subject: Subject): Blame {
    const isIt = ({ id }: { id: string }) => id === subject.id;
    const own = this.blockers.find(({ card }) => isIt(card));
    const root = this.blockers.find(({ dependants }) => dependants.some(isIt));
    if (root && !own) {
      const message = `${labelOf(subject)} is lost through ${nameOf(this.prover.kase, root.card)}.`;
      return { message, blamed: [cardSubject(this.prover.kase, root.card)] };
    }
    const { prover } = this;
    const { text, hint } = own
      ? whyBlocked(prover, own)
      : whyOutOfReach(prover, goalOf(prover.kase, subject));
    return { message: `${labelOf(subject)} ${text}.`, hint, blamed: [] };
  }

  /** A card that is read always teaches, so one that can be read holds the fact in a branch that never applies. */
  private ofFact(subject: Subject): Blame {
    const teachers = this.relations.comesFrom(subject);
    if (teachers.length === 0) {
      return {
        message: `No card teaches ${subject.id}.`,
        hint: `Add "learn: ${subject.id}" to a card.`,
        blamed: [],
      };
    }
    const cards = teachers.filter(({ key }) => key.startsWith('card:'));
    const blamed = cards.map(({ key }) => subjectAt(this.prover.kase, key)).filter(this.isLost);
    const sources = teachers.map(({ key, name, when }) =>
      when && !blamed.some((card) => card.key === key)
        ? `${name} "${when}", which no play brings about`
        : `${name}, which no play reads`,
    );
    return { message: `${subject.id} is taught only by ${sources.join('; and by ')}.`, blamed };
  }

  private ofEvidence(subject: Subject): Blame {
    const { kase } = this.prover;
    const evidence = conditionOf(kase, subject) ?? { all: [] };
    const subjectOf = (atom: Atom) =>
      'fact' in atom ? factSubject(atom.fact) : cardSubject(kase, { id: atom.card });
    const name = `The evidence of ${subject.number ?? 'the accusation'}`;
    if (holds(evidence, (atom) => !this.isLost(subjectOf(atom)))) {
      const { text, hint } = whyOutOfReach(this.prover, goalOf(kase, subject));
      return { message: `${name} ${text}.`, hint, blamed: [] };
    }
    const blamed = atomsOf(evidence).map(subjectOf).filter(this.isLost);
    const names = listOf([...new Set(blamed.map(labelOf))]);
    return { message: `${name} rests on ${names}, which no play gets.`, blamed };
  }
}
