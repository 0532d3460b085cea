// Says in a designer's words how the last move of a play shuts a door.
import type { KeyPath } from '../../compile/compiled.js';
import type { Case } from '../../model/bundle.js';
import { writeCondition } from '../../model/conditions.js';
import type { Goal, Prover } from '../../prove/prover.js';
import { doorsShutBy, type Obstacle } from '../../prove/reasons/obstacles.js';
import { cardOfMove, listCards, listOf, type Named, nameOf } from '../phrases.js';

export interface Mechanism {
  /** Such as "Reading The gangplank (3.2) discards Storm lantern (4.1), which The old cut (5.2) needs". */
  text: string;
  hint: string;
  /** The key of the card that does it. */
  path: KeyPath;
}

const HINTS: Record<Obstacle['kind'], string> = {
  choice:
    'Offer the choice again on a later card, or give players a second way to what the other option brings.',
  discard:
    'Lock this card until the discarded one has done its job, or give players a second way to what it brings.',
  not: 'Lock this card until the other has been read, or drop the "not".',
  branch: 'Lock the card with "requires" so that it cannot be read too early, or give players a second way.',
  'early-choice':
    'Lock the card that offers the choice until its options are ready, or offer the choice again later.',
  threat:
    'Lock this card until the harm can no longer be done, or give players a second way to what is lost.',
  'used-up': 'Give players a second way to what is lost.',
};

const KEYS: Partial<Record<Obstacle['kind'], string>> = {
  discard: 'discard',
  branch: 'branches',
  'early-choice': 'choose',
};

const THREATS = { news: 'brings on', side: 'sets off a branch of', choosing: 'unlocks the option' };

/** The play's last move must soft-lock the goal. */
export function whyLocked(prover: Prover, goal: Goal, play: readonly string[]): Mechanism {
  const { kase } = prover;
  const move = play.at(-1) ?? '';
  const card = cardOfMove(kase, move);
  const doors = doorsShutBy(prover.space, prover.nodesOf(goal) ?? [], play);
  const kind = doors[0]?.kind ?? 'used-up';
  const deeds = new Set(doors.map((door) => describeDeed(kase, door, card)));
  const key = KEYS[kind];
  return {
    text: `${move.startsWith('choose') ? 'Choosing' : 'Reading'} ${nameOf(kase, card)} ${listOf([...deeds], 'and', 3)}`,
    hint: HINTS[kind],
    path: key ? [key] : [],
  };
}

function describeDeed(kase: Case, door: Obstacle, card: Named): string {
  switch (door.kind) {
    case 'choice':
      return `gives up ${listCards(kase, door.options)}, in the choice of ${nameOf(kase, door.owner)}`;
    case 'discard':
      return `discards ${nameOf(kase, door.card)}${door.neededBy ? `, which ${nameOf(kase, door.neededBy)} needs` : ''}`;
    case 'not':
      return `makes "not ${door.name}" false for good, which ${nameOf(kase, door.guarded)} needs`;
    case 'branch': {
      const whose = door.owner?.id === card?.id ? 'its branch' : `the branch of ${nameOf(kase, door.owner)}`;
      return `tests ${whose} "if: ${writeCondition(door.test)}" too early, and a branch is tested only once`;
    }
    case 'early-choice':
      return `brings on the choice of ${nameOf(kase, door.owner)} at a moment when no option will do`;
    case 'threat':
      return `makes "${door.name}" true, which ${THREATS[door.through]} ${nameOf(kase, door.card)}`;
    case 'used-up':
      return `uses up ${nameOf(kase, door.card)}, which a choice needs as its harmless option`;
  }
}
