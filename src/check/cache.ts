import type { Case } from '../model/bundle.js';
import { logicOf } from '../model/logic/index.js';
import { carriedFactsTaught, inheritancesOf } from './inheritances.js';
import type { Proof, ProofJob } from './proof.js';
import type { Study } from './study.js';

/** Keeps the last proof of each case, so that an edit to text alone proves nothing again. */
export class ProofCache {
  private readonly last = new Map<string, { key: string; proof: Proof }>();

  find(job: ProofJob): Proof | undefined {
    const { key, proof } = this.last.get(job.kase.id) ?? {};
    if (!proof || (job.analyze && !proof.analysis)) return undefined;
    return key === keyOf(job) ? proof : undefined;
  }

  keep(job: ProofJob, proof: Proof): Proof {
    this.last.set(job.kase.id, { key: keyOf(job), proof });
    return proof;
  }
}

/** Two studies with the same key have the same verdicts. An earlier case counts only by what it hands on. */
export function verdictKey(study: Study): string {
  return JSON.stringify([study.limit, logicOf(study.kase), inheritancesOf(study)]);
}

function keyOf(job: ProofJob): string {
  const lessons = job.earlier.map((kase) => [kase.place, carriedFactsTaught(logicOf(kase))]);
  return verdictKey(job) + JSON.stringify([job.claims, proseIn(job.kase), lessons]);
}

/** The only prose that a finding quotes or depends on. */
function proseIn({ cards, earlierPersons, locations, hours, questions, place, penalty }: Case): unknown[] {
  const titles = [...earlierPersons, ...cards, ...locations].map(({ title }) => title);
  return [titles, cards.map(({ text }) => text.length > 0), hours, questions.length, place, penalty];
}
