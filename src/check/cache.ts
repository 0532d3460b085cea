import type { Card, Case } from '../model/bundle.js';
import { evidenceOf } from '../model/conditions.js';
import type { Proof } from './proof.js';

/** Keeps the last proof of each case, so that an edit to text alone proves nothing again. */
export class ProofCache {
  private readonly last = new Map<string, { logic: string; proof: Proof }>();

  proofOf(kase: Case, limit: number, prove: () => Proof): Proof {
    const logic = JSON.stringify([limit, logicOf(kase)]);
    const known = this.last.get(kase.id);
    const proof = known?.logic === logic ? known.proof : prove();
    this.last.set(kase.id, { logic, proof });
    return proof;
  }
}

/** Everything that a verdict, or the wording of a finding, can depend on. */
function logicOf(kase: Case): unknown[] {
  const { actions, hours, discs, start, decks, locations, facts } = kase;
  const points = kase.questions.map((question) => question.points);
  const cards = [kase.earlierPersons.map(logicOfCard), kase.cards.map(logicOfCard)];
  const rules = [actions, hours, discs, start.effects, start.branches];
  return [rules, decks, locations, facts, points, evidenceOf(kase), cards];
}

function logicOfCard(card: Card): unknown[] {
  const { id, number, title, kind, deck, location, time, cost, requires, essential, effects, branches } =
    card;
  return [id, number, title, kind, deck, location, time, cost, requires, essential, effects, branches];
}
