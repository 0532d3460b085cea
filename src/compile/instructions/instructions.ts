// Puts a case's logic into the players' words, so that it can be played from its printed cards alone.
import type { Case, Inline } from '../../model/bundle.js';
import { type BranchSide, cardIn, logicOf, type ScriptLogic } from '../../model/logic/index.js';
import { sayInline } from '../../model/words.js';
import { clauseOf, lockOf } from './conditions.js';
import { sentencesFor } from './effects.js';
import { finaleInstructions } from './finale.js';
import { assignMarks } from './marks.js';
import type { Wording } from './naming.js';

/** The last step in making a case: fills in every `instructions`, `lock` and `mark`, and changes no logic. */
export function writeInstructions(kase: Case): void {
  const logic = logicOf(kase);
  const wording: Wording = { kase, marks: assignMarks(logic, kase.id) };
  kase.start.instructions = instructionsOf(wording, logic.start, false);
  for (const card of kase.cards) {
    const { guard, price, ...script } = cardIn(logic, card.id);
    card.instructions = [
      ...instructionsOf(wording, script, price.actions > 0),
      ...finaleInstructions(wording, card),
    ];
    if (guard) card.lock = lockOf(wording, guard);
  }
  for (const fact of kase.facts) {
    if (wording.marks.has(fact.id)) fact.mark = wording.marks.get(fact.id);
  }
}

/** In the order in which the rules go: every branch is tested first, and the operations follow. */
function instructionsOf(wording: Wording, script: ScriptLogic, isPaid: boolean): Inline[][] {
  const { kase } = wording;
  const steps = script.operations.flatMap((operation) =>
    sentencesFor(wording, operation).map((sentence) => ({ ...operation, sentence })),
  );
  // A branch that only teaches facts without a mark leaves players nothing to do either way.
  const shown = [...script.branches.entries()].filter(([index]) =>
    steps.some(({ side }) => side?.index === index),
  );
  const isSole = shown.length === 1;
  const checks = shown.map(([, branch], place) =>
    sayInline(kase, isSole ? 'check' : 'numberedCheck', {
      check: place + 1,
      condition: clauseOf(wording, branch),
    }),
  );
  const worded = ({ side, sentence }: { side?: BranchSide; sentence: Inline[] }) => {
    if (!side) return sentence;
    const [yes, no] = isSole ? (['ifYes', 'ifNo'] as const) : (['ifCheckYes', 'ifCheckNo'] as const);
    const check = shown.findIndex(([index]) => index === side.index) + 1;
    return sayInline(kase, side.isElse ? no : yes, { check, instruction: sentence });
  };
  const learned = steps.filter(({ op }) => op === 'learn').map(worded);
  const rest = steps.filter(({ op }) => op !== 'learn').map(worded);
  const lastAction = isPaid && rest.length > 0 ? [sayInline(kase, 'lastAction')] : [];
  return [...checks, ...learned, ...lastAction, ...rest];
}
