// A branch that goes the same way in every play is a slip, and no verdict on a card shows it.

import { type CardLogic, logicOf } from '../../model/logic/index.js';
import { keyOf } from '../../prove/graph/keys.js';
import { namesIn } from '../conditions.js';
import type { Finding } from '../finding.js';
import { nameOf, quote } from '../phrases.js';
import type { Provers } from '../provers.js';
import { noteOnLostFacts } from './heirs.js';

export function constantBranches(
  provers: Provers,
  reachable: CardLogic[],
): { findings: Finding[]; undecided: number } {
  const findings: Finding[] = [];
  let undecided = 0;
  const { kase } = provers;
  for (const card of [undefined, ...reachable]) {
    for (const [index, test] of (card ?? logicOf(kase).start).branches.entries()) {
      const [canPass, canFail] = [false, true].map((isElse) =>
        provers.isReachable([keyOf.side(card?.id ?? null, index, isElse)]),
      );
      if (canPass === 'undecided' || canFail === 'undecided') undecided++;
      if (canPass !== false && canFail !== false) continue;
      const isNever = canPass === false;
      findings.push({
        code: 'constant-branch',
        subject: card?.id,
        path: [...(card ? [] : ['start']), 'branches', index, 'if'],
        message: `The branch "if: ${quote(kase, test)}" of ${nameOf(kase, card)} is ${isNever ? 'never' : 'always'} true when it is tested.`,
        hint: isNever
          ? `Change the condition, let players meet it sooner, or remove the branch.${noteOnLostFacts(provers, namesIn(test))}`
          : 'Change the condition, or make its effects plain ones so that players have nothing to test.',
      });
    }
  }
  return { findings, undecided };
}
