// The work of a worker thread. What it caches lives as long as the thread does.
import { ProofCache } from '../../../check/cache.js';
import { checkCompiled } from '../../../check/check.js';
import { CompileCache, compile } from '../../../compile/compile.js';
import { explain } from '../../../insight/explain/explain.js';
import { mapCase } from '../../../insight/map/map.js';
import { drawApart } from '../../../insight/picture/svg.js';
import { simulate } from '../../../insight/simulate/simulate.js';
import { subjectsOf } from '../../../insight/subjects.js';
import type { Case } from '../../../model/bundle.js';
import { Prover, solutionGoal } from '../../../prove/prover.js';
import { replay } from '../../../runtime/game.js';
import type { Answers, Query } from '../protocol.js';
import { type FrozenSources, thaw } from './recorded-sources.js';

export type Job = { limit: number | undefined } & (
  | { kind: 'prove'; sources: FrozenSources; analyze: boolean }
  | { kind: 'answer'; kase: Case; query: Query }
);

export type Reply = { result: unknown } | { failure: string };

const compileCache = new CompileCache();
const proofCache = new ProofCache();
let asked: { version: string; prover: Prover } | undefined;
let drawn: { written: string; answer: Answers['graph'] } | undefined;

export async function doJob(job: Job): Promise<unknown> {
  const { limit } = job;
  if (job.kind === 'prove') {
    const compiled = compile(thaw(job.sources), compileCache);
    return checkCompiled(compiled, { analyze: job.analyze, limit, cache: proofCache });
  }
  const { version } = job.query;
  if (asked?.version !== version) asked = { version, prover: new Prover(job.kase, limit) };
  return answer(asked.prover, job.query);
}

async function answer(prover: Prover, query: Query): Promise<Answers[Query['kind']]> {
  // An edit may have removed what the page is still asking about.
  const exists = (key: string | undefined) => subjectsOf(prover.kase).some((subject) => subject.key === key);
  switch (query.kind) {
    case 'explain':
      return exists(query.key) ? explain(prover, query.key) : null;
    case 'graph':
      return graph(prover, exists(query.focus) ? query.focus : undefined);
    case 'simulate':
      return simulate(prover, { plays: query.plays });
    case 'outlook':
      return outlook(prover, query.moves);
  }
}

/** Most edits are to text, which the map does not hold, so the costly layout can usually be kept. */
async function graph(prover: Prover, focus: string | undefined): Promise<Answers['graph']> {
  const map = mapCase(prover, focus);
  const written = JSON.stringify(map);
  if (drawn?.written !== written) drawn = { written, answer: { map, ...(await drawApart(map)) } };
  return drawn.answer;
}

function outlook(prover: Prover, moves: string[]): Answers['outlook'] {
  const replayed = replay(prover.kase, moves);
  if (!replayed.ok) throw new Error(`Move ${replayed.index + 1} is not legal. ${replayed.message}`);
  // The prover knows only the investigation.
  const after = replayed.state.moves.filter((move) => /^(read|choose|wait|finish)\b/.test(move));
  const reach = prover.reach(solutionGoal(prover.kase), { after });
  if (reach.reachable !== true) return { solvable: reach.reachable };
  return { solvable: true, rest: reach.play.slice(after.length) };
}
