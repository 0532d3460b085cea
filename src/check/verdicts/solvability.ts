// The finding for a case whose solution no play meets.
import type { KeyPath } from '../../compile/compiled.js';
import type { Case } from '../../model/bundle.js';
import { indexOf } from '../../model/cards.js';
import { clausesOf } from '../../prove/graph/clauses.js';
import type { Node } from '../../prove/graph/node.js';
import { type Goal, type Prover, solutionGoal } from '../../prove/prover.js';
import { smallestClash } from '../../prove/scores.js';
import type { Finding } from '../finding.js';
import { listOf, quote } from '../phrases.js';
import { type Provers, withCarried } from '../provers.js';
import { whoever } from './heirs.js';
import { whyLost } from './lost-evidence.js';
import { whyOutOfReach } from './why-unreachable.js';

/** The solution must be within reach under each inheritance. There is one finding for all under which it is not. */
export function unsolvable(provers: Provers, earlier: Case[], failing = provers.failing()): Finding[] {
  const [first] = failing;
  if (!first) return [];
  const { why, ...finding } = whyUnsolvable(first);
  const heirs = (those: Prover[]) => those.flatMap((prover) => provers.inheritancesLike(prover));
  const others = heirs(provers.all.filter((prover) => !failing.includes(prover)));
  if (others.length === 0) return [{ ...finding, message: `The case cannot be solved: ${why}` }];
  const message = `${whoever(heirs(failing), others, earlier)} cannot solve case ${provers.kase.place}: ${why}`;
  const hint =
    'Give those players another way to the evidence. A case must be solvable however the earlier ones went.';
  return [withCarried(first, { ...finding, message, hint })];
}

function whyUnsolvable(prover: Prover): Omit<Finding, 'message'> & { why: string } {
  const { kase } = prover;
  const evidence = prover.nodesOf(solutionGoal(kase)) ?? [];
  const clauses = clausesOf(evidence);
  const lost = clauses.filter((clause) => prover.isReachable([clause.key]) === false);
  const keys = lost.length > 0 ? [] : smallestClash(prover, keysOf(clauses));
  const culprits = lost.length > 0 ? lost : clauses.filter((clause) => keys.includes(clause.key));
  const named = [...new Set(culprits.map((clause) => nameClause(kase, clause)))];
  const names = listOf(named, 'and', named.length);
  const [first] = lost;
  const { text, hint } = first
    ? whyLost(prover, first, named.length > 1 ? nameClause(kase, first) : 'it')
    : whyOutOfReach(prover, keys);
  const why = first
    ? `no play gets the evidence ${names}, because ${text}.`
    : `no play gets ${names}${named.length > 1 ? ' together' : ''}. That evidence ${text}.`;
  const question = evidence.findIndex((node) =>
    clausesOf([node]).some((clause) => culprits.includes(clause)),
  );
  return { code: 'unsolvable', path: pathOfEvidence(kase, question), why, hint };
}

function keysOf(nodes: Node[]): Goal {
  return nodes.map((node) => node.key);
}

export function pathOfEvidence(kase: Case, index: number): KeyPath {
  return index < kase.questions.length ? ['questions', index, 'evidence'] : ['accusation', 'evidence'];
}

function nameClause(kase: Case, { about }: Node): string {
  if (about.condition) return `"${quote(kase, about.condition)}"`;
  return about.card ? `"${about.card.id}" (${indexOf(kase).card(about.card.id).number})` : `"${about.fact}"`;
}
