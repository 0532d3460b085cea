// Rules that players have to follow, and that make no difference to any game.
import { sourcesOf, teachersOf, tokenCounter } from '../../model/logic/index.js';
import { type Finding, placeOf } from '../finding.js';
import { quote } from '../phrases.js';
import type { Provers } from '../provers.js';
import { namesOutOfReach, statesForALint } from './plays.js';

export function unusedFact(provers: Provers): Finding[] {
  const { logic } = provers;
  return logic.facts.flatMap((fact): Finding | [] => {
    const [teacher] = teachersOf(logic, fact);
    if (!teacher || provers.isTested(fact) || logic.carry.includes(fact)) return [];
    return {
      code: 'unused-fact',
      ...placeOf(teacher, teacher.facts.indexOf(fact)),
      message: `Nothing uses the fact "${fact}".`,
      hint: 'Use it in a "requires", an "if" or some "evidence", or remove it.',
    };
  });
}

export function unusedToken(provers: Provers): Finding[] {
  const { kase, logic } = provers;
  const paid = new Set(logic.cards.flatMap(({ price }) => price.tokens.map(({ counter }) => counter)));
  const changed = new Set(sourcesOf(logic, 'gain', 'lose').map(({ counter }) => counter));
  return (kase.tokens ?? []).flatMap(({ id }): Finding | [] => {
    const counter = tokenCounter(id);
    const isTested = provers.isTested(id);
    if (paid.has(counter) || (isTested && changed.has(counter))) return [];
    const [message, cure] = isTested
      ? [
          `Nothing changes the token "${id}", so each comparison with it always comes out the same.`,
          'Let a card "gain", "lose" or "pay" it',
        ]
      : [
          `Nothing uses the token "${id}": no card costs it, and no condition compares it.`,
          `Use it in a "pay", or in a condition such as "${id} >= 2"`,
        ];
    return { code: 'unused-token', path: ['tokens', id], message, hint: `${cure}, or remove it.` };
  });
}

export function idleEnding(provers: Provers): Finding[] {
  const { endsWhen } = provers.logic;
  if (!endsWhen || provers.some((prover) => prover.canBeIn(endsWhen, {}, statesForALint(prover))) !== false)
    return [];
  // What it waits for is then the thing to mend, and has a finding of its own.
  if (namesOutOfReach(provers, endsWhen).length > 0) return [];
  return [
    {
      code: 'idle-rule',
      path: ['endsWhen'],
      message: `"endsWhen: ${quote(provers.kase, endsWhen)}" holds in no play, so players watch for it in vain.`,
      hint: 'Change the condition, make a way to meet it, or remove it.',
    },
  ];
}

export function idlePenalty({ kase, logic }: Provers): Finding[] {
  const { penalty, actions } = kase;
  if (!penalty || actions === null) return [];
  const prices = logic.cards.reduce((sum, { price }) => sum + price.actions, 0);
  const most = logic.missCost ? actions : Math.min(actions, prices);
  if (penalty.after < most) return [];
  return [
    {
      code: 'idle-rule',
      path: ['penalty', 'after'],
      message: `The penalty starts after ${penalty.after} actions, and no play can pay more than ${most}.`,
      hint: 'Lower "after", to par for example, or remove the penalty.',
    },
  ];
}
