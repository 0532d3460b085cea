/** The set-up and the standing rules. A case gets only those that it needs. */
export const RULE_WORDS = {
  setUpHeading: 'Setting up',
  setUpSort: 'Sort the cards by number, without turning any over. Never shuffle them.',
  setUpBoard: 'Put the board on the table with the side {side} up.',
  setUpPersons: 'Lay all person cards face up.',
  setUpEarlierPersons: 'Lay all person cards face up, those of the earlier cases too.',
  setUpSupply: 'Make a supply of action discs: {supply} in all.',
  setUpDiscs: 'Make a supply of action discs, {supply} in all, and take {count} from it.',
  setUpTokenSupply: 'Make a supply of {tokens}.',
  setUpTokens: 'Make a supply of {tokens}, and take {count} from it.',
  setUpIndex: 'Keep the look-up index at hand, but read only the entries that you look up.',
  setUpPackMarks: 'Start a fresh sheet for campaign marks, and keep it for the later cases.',
  setUpKeptPackMarks:
    'Take the sheet of campaign marks from the earlier cases. If you have not played them, start a fresh one.',
  setUpMarks: 'Start a fresh sheet for marks.',
  setUpClock: 'Begin the first hour: {hour}.',

  playHeading: 'Investigating',
  ruleTurns:
    'Take turns, from the youngest player on. On your turn, read one face-down card that is laid out.',
  ruleReading:
    'Follow the instructions on a card from top to bottom. If one has you read another card, finish that card first.',
  ruleDeck: 'To lay out a deck, put its top card face up and the others face down in a row beside it.',
  ruleStack: 'To lay out a location, stack its cards face down, with the earliest hour on top.',
  ruleFaceUp: 'A card that you have read stays face up, and anybody may read its text again.',
  ruleOnce: 'No card is followed twice. Pass over any card that is already face up or discarded.',
  ruleActions:
    'You share {actions} actions. A card costs one for each hourglass, and you cannot read a card that you cannot pay for. The hourglasses that lie face up count what you have spent.',
  ruleActionsWithMisses:
    'You share {actions} actions. A card costs one for each hourglass, and you cannot read a card that you cannot pay for. Cross out every action that you spend on the sheet of actions.',
  ruleLastAction:
    'When you pay your last action, read that card and note its marks, but do nothing else that it says. The investigation is over.',
  ruleLocks: 'A card with a warning sign can be turned over or chosen only while its condition is met.',
  ruleMarks: 'When a card tells you to note a mark, write down its number. You never lose a mark.',
  rulePackMarks: 'A campaign mark goes on the sheet of campaign marks, and is yours in every later case too.',
  ruleTokens:
    'You share your tokens. Take no more than the supply has left. Tokens that you pay or lose go back to the supply; if you must lose more than you have, lose them all.',
  rulePrices:
    'To turn over or choose a card that shows a price, first pay it. If you cannot, you cannot read that card. A card that you are told to take has no price.',
  ruleCodes: 'In place of a card, you may use your turn to look up a code in the index.',
  rulePairs:
    'In place of a card, you may use your turn to combine two face-up cards: look up their numbers in the index.',
  ruleFound:
    'If the index leads to a card, read it as if it were laid out. If you cannot do so now, nothing is lost: take your turn again, and try that card later.',
  ruleFreeMiss: 'If the index leads to no card, that is a miss, and your turn is over.',
  ruleMiss:
    'If the index leads to no card, that is a miss: cross out {count} actions, and your turn is over. If that leaves none, so is the investigation.',
  'ruleMiss.one':
    'If the index leads to no card, that is a miss: cross out 1 action, and your turn is over. If that leaves none, so is the investigation.',
  ruleHints: 'Hints cost nothing. Read them one at a time, and no more than you need.',
  ruleTake: 'A card that you are told to take is read at once, whatever its cost, condition or hours.',
  ruleDiscard: 'A discarded card leaves the game, wherever it was. It no longer counts as face up.',
  ruleChoices:
    'Make a choice once no card has an instruction left, and make several in the order in which they came up. You must choose if you can; if no option can be read, skip the choice.',
  ruleChosen: 'A chosen card is free, whatever its cost or hours. Leave the other options unread.',
  ruleClock: 'The clock runs from {from} to {to}. Move on to the next hour whenever you agree to.',
  ruleNews: 'As an hour begins, read its news cards in number order.',
  ruleLockedNews: 'Skip a news card whose condition is not met when its moment comes.',
  ruleVisit:
    'In each hour you may turn over one location card that shows this hour. Once its hours have passed, it is too late.',
  ruleDiscs: 'Each action disc that you return to the supply buys one more location card in the same hour.',
  ruleLastHour: 'When the last hour is over, so is the investigation.',
  ruleFinish: 'You need not read every card, and may end the investigation early.',

  finaleHeading: 'Closing the case',
  ruleQuestions:
    'Each player answers the questions alone. Then look at the answers together, and add up the points of each player.',
  ruleQuestionCards: 'For the questions and the answers, see {cards}.',
  rulePenalty:
    'Count the actions that you have spent. For each beyond the first {after}, every player loses {count} points. No score falls below zero.',
  'rulePenalty.one':
    'Count the actions that you have spent. For each beyond the first {after}, every player loses 1 point. No score falls below zero.',
  ruleStars: 'You start with as many stars as there are help cards: {count}. Stars never fall below zero.',
  ruleHelp: 'You may read a help card before any accusation. Each one costs a star.',
  ruleAccuse:
    'To accuse a person, start at the entrance of the labyrinth, and at each junction follow the letter that is filled in on their card. Read the finale card of the exit that you reach, even if you have read it before.',
  ruleAccuseAgain: 'Nobody is accused twice. The case is closed when you find the culprit or give up.',
  ruleReport: 'Only then, read {cards}.',
};
