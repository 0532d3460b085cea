// The instructions of one card, in the order in which the rules apply its effects: every branch is
// tested first, and then the effects follow kind by kind, not branch by branch.
import type { Branch, Effects, Inline, Script } from '../../model/bundle.js';
import { sayInline } from '../../model/words.js';
import { clauseOf } from './conditions.js';
import { choose, discard, gain, learn, open, type Phrasing, take } from './effects.js';
import type { Wording } from './naming.js';

const AFTER_LEARNING = [gain, discard, open, take, choose];

/** Effects, with the words that say when they apply. */
interface Source {
  effects: Effects;
  guard(instruction: Inline[]): Inline[];
}

export function instructionsOf(wording: Wording, script: Script, isPaid: boolean): Inline[][] {
  const branches = script.branches.filter((branch) => showsOnTheTable(wording, branch));
  const sources = sourcesOf(wording, script.effects, branches);
  const phrase = (phrasing: Phrasing) =>
    sources.flatMap(({ effects, guard }) => phrasing(wording, effects).map(guard));
  const rest = AFTER_LEARNING.flatMap(phrase);
  const lastAction = isPaid && rest.length > 0 ? [sayInline(wording.kase, 'lastAction')] : [];
  return [...checksOf(wording, branches), ...phrase(learn), ...lastAction, ...rest];
}

/** A branch that only teaches facts without a mark leaves players nothing to do either way. */
function showsOnTheTable(wording: Wording, branch: Branch): boolean {
  return [branch.effects, branch.else ?? {}].some((effects) =>
    [learn, ...AFTER_LEARNING].some((phrasing) => phrasing(wording, effects).length > 0),
  );
}

function checksOf(wording: Wording, branches: Branch[]): Inline[][] {
  const key = branches.length === 1 ? 'check' : 'numberedCheck';
  return branches.map((branch, index) =>
    sayInline(wording.kase, key, { check: index + 1, condition: clauseOf(wording, branch.if) }),
  );
}

function sourcesOf({ kase }: Wording, own: Effects, branches: Branch[]): Source[] {
  const [yes, no] =
    branches.length === 1 ? (['ifYes', 'ifNo'] as const) : (['ifCheckYes', 'ifCheckNo'] as const);
  const sides = branches.flatMap((branch, index): Source[] => {
    const check = index + 1;
    return [
      { effects: branch.effects, guard: (instruction) => sayInline(kase, yes, { check, instruction }) },
      { effects: branch.else ?? {}, guard: (instruction) => sayInline(kase, no, { check, instruction }) },
    ];
  });
  return [{ effects: own, guard: (instruction) => instruction }, ...sides];
}
