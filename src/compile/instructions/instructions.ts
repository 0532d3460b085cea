// Puts a case's logic into the players' words, so that it can be played from its printed cards alone.
import type { Case, Inline } from '../../model/bundle.js';
import { type BranchSide, cardIn, logicOf, type ScriptLogic } from '../../model/logic/index.js';
import { sayInline } from '../../model/words.js';
import { clauseOf, lockOf, questionOf } from './conditions.js';
import { sentencesFor } from './effects.js';
import { finaleInstructions } from './finale.js';
import { priceOf, type Wording } from './naming.js';

/** The last step in making a case, after `assignMarks`. It fills in every generated text, and changes no logic. */
export function writeInstructions(kase: Case): void {
  const logic = logicOf(kase);
  const marks = kase.facts.flatMap(({ id, mark, packMark }) => {
    const shown = packMark ?? mark;
    return shown === undefined ? [] : [[id, shown] as const];
  });
  const wording: Wording = { kase, marks: new Map(marks) };
  kase.start.instructions = instructionsOf(wording, logic.start, false);
  for (const card of kase.cards) {
    const { guard, price, ...script } = cardIn(logic, card.id);
    card.instructions = [
      ...instructionsOf(wording, script, price.actions > 0),
      ...finaleInstructions(wording, card),
    ];
    if (guard) card.lock = lockOf(wording, guard);
    if (price.tokens.length > 0) card.price = priceOf(kase, price);
  }
  if (logic.endsWhen)
    kase.ending = sayInline(kase, 'ending', { condition: clauseOf(wording, logic.endsWhen) });
}

/** In the order in which the rules go: every branch is tested first, and the operations follow. */
function instructionsOf(wording: Wording, script: ScriptLogic, isPaid: boolean): Inline[][] {
  const { kase } = wording;
  const steps = script.operations.flatMap((operation) =>
    sentencesFor(wording, operation).map((sentence) => ({ ...operation, sentence })),
  );
  // A branch that only teaches facts without a mark leaves players nothing to do either way.
  const asked = script.branches.flatMap((branch, index) =>
    steps.some(({ side }) => side?.index === index) ? { index, ...questionOf(wording, branch) } : [],
  );
  const isSole = asked.length === 1;
  const checks = asked.map(({ clause }, place) =>
    sayInline(kase, isSole ? 'check' : 'numberedCheck', { check: place + 1, condition: clause }),
  );
  const worded = ({ side, sentence }: { side?: BranchSide; sentence: Inline[] }) => {
    if (!side) return sentence;
    const [yes, no] = isSole ? (['ifYes', 'ifNo'] as const) : (['ifCheckYes', 'ifCheckNo'] as const);
    const place = asked.findIndex(({ index }) => index === side.index);
    const key = side.isElse === asked[place]?.isTurned ? yes : no;
    return sayInline(kase, key, { check: place + 1, instruction: sentence });
  };
  const learned = steps.filter(({ op }) => op === 'learn').map(worded);
  const rest = steps.filter(({ op }) => op !== 'learn').map(worded);
  const lastAction = isPaid && rest.length > 0 ? [sayInline(kase, 'lastAction')] : [];
  return [...checks, ...learned, ...lastAction, ...rest];
}
