import type { Case } from '../model/bundle.js';
import { logicOf, perLogic } from '../model/logic/index.js';
import { carriedFactsTaught, inheritancesOf } from './inheritances.js';
import type { Proof, ProofJob } from './proof.js';
import type { Study } from './study.js';

interface Kept {
  proof: Proof;
  /** All that it depends on in the case itself. */
  own: string[];
  /** The logic of the cases before it, and what they hand on. */
  earlier: string[];
  handedOn: string;
}

const textOf = perLogic((logic) => JSON.stringify(logic));
const isSame = (a: string[], b: string[]) => a.length === b.length && a.every((one, at) => one === b[at]);

/** Keeps the last proof of each case, so that an edit proves again only what it can have changed. */
export class ProofCache {
  private readonly last = new Map<string, Kept>();

  find(job: ProofJob): Proof | undefined {
    const kept = this.last.get(job.kase.id);
    if (!kept || (job.analyze && !kept.proof.analysis) || !isSame(kept.own, ownParts(job))) return undefined;
    const earlier = earlierParts(job);
    // What is handed on takes a search, so it is asked only after the logic of an earlier case has changed.
    if (!isSame(kept.earlier, earlier) && kept.handedOn !== JSON.stringify(inheritancesOf(job)))
      return undefined;
    kept.earlier = earlier;
    return kept.proof;
  }

  keep(job: ProofJob, proof: Proof): Proof {
    const handedOn = JSON.stringify(proof.inheritances);
    this.last.set(job.kase.id, { proof, own: ownParts(job), earlier: earlierParts(job), handedOn });
    return proof;
  }
}

/** Two studies with the same key have the same verdicts. An earlier case counts only by what it hands on. */
export function verdictKey(study: Study): string {
  return textOf(logicOf(study.kase)) + JSON.stringify([study.limit, inheritancesOf(study)]);
}

function ownParts({ kase, earlier, limit, claims }: ProofJob): string[] {
  const lessons = earlier.map((one) => [one.place, carriedFactsTaught(logicOf(one))]);
  return [textOf(logicOf(kase)), JSON.stringify([limit, claims, proseIn(kase), lessons])];
}

function earlierParts({ earlier }: ProofJob): string[] {
  return earlier.map((kase) => textOf(logicOf(kase)));
}

/** The only prose that a finding quotes or depends on. */
function proseIn({ cards, earlierPersons, locations, hours, questions, place, penalty }: Case): unknown[] {
  const titles = [...earlierPersons, ...cards, ...locations].map(({ title }) => title);
  return [titles, cards.map(({ text }) => text.length > 0), hours, questions.length, place, penalty];
}
