import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { compileToRewrite } from '../../../edit/labyrinth/salvage.js';
import { rewrite } from '../../../edit/labyrinth/write.js';
import { planLabyrinth } from '../../../labyrinth/design/plan.js';
import type { Snapshot } from '../../../workspace/snapshot.js';

/** The files that change when a case gets a labyrinth that fits its persons, as by `labyrinth --write`. */
export function withNewLabyrinth({ sources }: Snapshot, caseId: string): Map<string, string> {
  const compiled = compileToRewrite(sources);
  const kase = [...compiled.cases, ...compiled.awaitingLabyrinth].find(({ model }) => model.id === caseId);
  if (!kase?.model.accusation)
    throw new UsageProblem('The case has errors outside its labyrinth.', 'Mend those first.');
  const plan = planLabyrinth(kase.model, { seed: 1, newLetters: false, exits: new Map() });
  if ('hint' in plan) throw new UsageProblem(plan.message, plan.hint);
  const rewritten = rewrite(sources, compiled.texts, kase, plan);
  if (rewritten.compiled.cases.some(({ model }) => model.id === caseId)) return rewritten.contents;
  const fault = rewritten.compiled.diagnostics.find((one) => one.severity === 'error' && one.case === caseId);
  throw new UsageProblem('With a new labyrinth the case would still have an error.', fault?.message);
}
