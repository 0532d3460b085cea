import type { Case } from '../model/bundle.js';
import { logicOf } from '../model/logic/index.js';
import type { Proof, ProofJob } from './proof.js';

/** Keeps the last proof of each case, so that an edit to text alone proves nothing again. */
export class ProofCache {
  private readonly last = new Map<string, { key: string; proof: Proof }>();

  find(job: ProofJob): Proof | undefined {
    const { key, proof } = this.last.get(job.kase.id) ?? {};
    return (proof?.analysis || !job.analyze) && key === keyOf(job) ? proof : undefined;
  }

  keep(job: ProofJob, proof: Proof): Proof {
    this.last.set(job.kase.id, { key: keyOf(job), proof });
    return proof;
  }
}

function keyOf({ kase, limit }: ProofJob): string {
  return JSON.stringify([limit, logicOf(kase), namesIn(kase)]);
}

/** The only prose that a finding quotes. */
function namesIn({ cards, earlierPersons, locations, hours, questions }: Case): unknown[] {
  return [[...earlierPersons, ...cards, ...locations].map(({ title }) => title), hours, questions.length];
}
