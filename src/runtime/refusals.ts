const MESSAGES = {
  'not-a-move': 'That is not a move.',
  'unknown-card': 'The case has no such card.',
  'investigation-over': 'The investigation is over.',
  'investigation-not-over': 'The investigation is not over yet.',
  'choice-pending': 'A choice must be made first.',
  'no-choice': 'There is no choice to make.',
  'not-an-option': 'That card is not an option of this choice.',
  'not-dealt': 'That card is not on the table.',
  'already-read': 'That card has been read already.',
  discarded: 'That card has been discarded.',
  locked: 'That card is locked.',
  'too-costly': 'There are not enough actions left for that card.',
  'too-few-tokens': 'There are not enough tokens to pay for that card.',
  'wrong-hour': 'That card cannot be read at this hour.',
  'visit-used': "This hour's visit is used, and there is no disc to pay for another.",
  'no-clock': 'This case has no clock.',
  'no-codes': 'This case has no codes.',
  'no-pairs': 'This case has no cards to combine.',
  'same-card': 'A card cannot be combined with itself.',
  'not-face-up': 'Both cards of a pair must lie face up.',
  'no-accusation': 'This case has no accusation.',
  'case-closed': 'The case is closed.',
  'not-a-help-card': 'That is not a help card.',
  'not-a-person': 'That is not a person.',
  'already-accused': 'That person has been accused already.',
  'no-exit': "That person's letters lead to no finale card.",
  'game-begun': 'The number of players can only be set before the first move.',
  'unknown-player': 'There is no such player.',
  'unknown-question': 'There is no such question.',
  'not-among-options': 'That answer is not one of the options.',
  'already-answered': 'That player has answered that question already.',
  'answers-missing': 'Every player must answer every question first.',
  'already-marked': 'That answer is marked already.',
  'card-changed':
    'Several cards have that title, and the one that was read can no longer be told from the others.',
  'question-changed': 'The case no longer asks the question that was answered.',
};

export type Reason = keyof typeof MESSAGES;

/** Why something cannot be done. `reason` is for programs and never changes; `message` is for people. */
export interface Refusal<R extends string = Reason> {
  ok: false;
  reason: R;
  message: string;
}

export function refuse(reason: Reason): Refusal {
  return { ok: false, reason, message: MESSAGES[reason] };
}
