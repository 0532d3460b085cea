import type { Entry, Example } from './entry.js';

const HEAD = 'format: 1\nid: example\ntitle: Example\n';
const BUDGET = `${HEAD}actions: 3\nstart:\n  open: 1\n`;
const CLOCK = `${HEAD}hours: 8 to 9\nlocations:\n  inn:\n    title: The Inn\nstart:\n  open: inn\n`;
const ACCUSATION = `accusation:
  culprit: Ada
  evidence: The desk
  labyrinth:
    start: j1
    junctions:
      j1: { A: oak, B: elm }
`;

function card(title: string, ...keys: string[]): string {
  return `## ${title}\n\n\`\`\`yaml\n${keys.join('\n')}\n\`\`\`\n`;
}

function example(settings: string, ...cards: string[]): Example {
  return { files: { 'case.yaml': settings, 'cards.md': cards.join('\n') } };
}

function asking(evidence: string): string {
  return `questions:\n  - ask: Who?\n    answer: Ada\n    evidence: ${evidence}\n`;
}

const HALL = card('The hall', 'deck: 1');
const BAR = card('The bar', 'location: inn');
const FINALES = [card('Right', 'kind: finale', 'exit: oak'), card('Wrong', 'kind: finale', 'exit: elm')];

export const TABLE_ENTRIES = {
  'no-solution': {
    severity: 'warning',
    explanation:
      'The case has neither `questions` nor an `accusation`, so there is nothing to solve. Its cards are checked all the same.',
    example: example(BUDGET, HALL),
  },
  'answered-at-setup': {
    severity: 'warning',
    explanation:
      'The evidence of a question or of the accusation holds before the first move. Name a card or fact that players have to find.',
    example: example(BUDGET + asking('The hall'), HALL),
  },
  'unused-fact': {
    severity: 'warning',
    explanation:
      'A fact is learned, but no lock, branch or evidence asks for it. Often it is spelt in two ways. Use it, or remove it.',
    example: example(BUDGET, card('The hall', 'deck: 1', 'learn: wet-floor')),
  },
  'unmentioned-person': {
    severity: 'warning',
    explanation:
      'No text in the case names this person, so players have a card that the story never refers to. Mention them as `[[name]]`, or remove the card.',
    example: example(BUDGET, HALL, card('Ada', 'kind: person')),
  },
  'discarded-person': {
    severity: 'warning',
    explanation:
      'A person can be discarded, but anybody can be accused, and that takes the letters on their card. Record that they have gone with a fact.',
    example: example(
      BUDGET + ACCUSATION,
      HALL,
      card('The desk', 'deck: 1', 'discard: Ada'),
      card('Ada', 'kind: person', 'letters: A'),
      ...FINALES,
    ),
  },
  'hour-without-news': {
    severity: 'warning',
    explanation:
      'Some hours have a news card and this one has none. At the table the news is how players keep time, so they may skip the hour.',
    example: example(CLOCK, BAR, card('Dawn', 'kind: news', 'time: 8')),
  },
  'news-out-of-order': {
    severity: 'warning',
    explanation:
      "An hour's news is revealed in source order, but pinned numbers tell players to read it in another. Make the two agree.",
    example: example(
      CLOCK,
      BAR,
      card('Dawn', 'kind: news', 'time: 8', 'number: 1-A2'),
      card('Rain', 'kind: news', 'time: 8'),
    ),
  },
  'overlapping-hours': {
    severity: 'warning',
    explanation:
      'Two cards of one location can be read in the same hour. They lie in one stack, so players see only the upper one. Cards whose locks exclude each other are not reported.',
    example: example(CLOCK, BAR, card('The cellar', 'location: inn', 'time: 9')),
  },
  'news-discards-evidence': {
    severity: 'warning',
    explanation:
      'News discards a card that is evidence, or that alone teaches a fact that is. Waiting is never a soft-lock, so no verdict shows this loss. Prefer a `time` on a location card.',
    example: example(CLOCK + asking('The bar'), BAR, card('Fire', 'kind: news', 'time: 9', 'discard: inn')),
  },
  'paid-card-free': {
    severity: 'warning',
    explanation:
      'Some play takes or chooses a card that has a cost. Players count spent actions by the hourglasses that lie face up, and this one was never paid. Make it free, or `open` it.',
    example: example(
      BUDGET,
      card('The hall', 'deck: 1', 'take: The desk'),
      card('The desk', 'deck: 1', 'cost: 1'),
    ),
  },
  'paid-card-discarded': {
    severity: 'warning',
    explanation:
      'Some play discards a card with a cost after it was read. Its hourglass leaves the table, so players count an action too few. Discard it only while it is unread.',
    example: example(
      BUDGET,
      HALL,
      card('The desk', 'deck: 1', 'cost: 1'),
      card('The stove', 'deck: 1', 'discard: The desk'),
    ),
  },
  'locked-card-taken': {
    severity: 'warning',
    explanation:
      'Some play takes a card while its `requires` does not hold. A `take` ignores the lock, but players see a warning sign that forbids it. Use `open`, or test the lock in a branch.',
    example: example(
      BUDGET,
      HALL,
      card('The key', 'deck: 1'),
      card('The desk', 'deck: 1', 'take: The drawer'),
      card('The drawer', 'deck: 1', 'requires: The key'),
    ),
  },
  'illegal-move': {
    severity: 'error',
    explanation:
      'A line in a file of moves is not legal at that point of the game. The message gives the reason, and the hint the moves that are legal there.',
    example: {
      files: { ...example(BUDGET, HALL).files, 'moves.txt': 'finish\nread 1.1\n' },
      command: ['play', '--moves', 'moves.txt'],
    },
  },
  'dead-take': {
    severity: 'warning',
    explanation:
      'Whenever this `take` is carried out, its card has been discarded, and a discarded card never comes back. To give something back, take a second card that stands for it.',
    example: example(
      BUDGET,
      card('The hall', 'deck: 1', 'take: The key'),
      card('The key', 'kind: object'),
      card('The thief', 'deck: 1', 'discard: The key'),
      card('The fence', 'deck: 1', 'requires: the-thief', 'take: The key'),
    ),
  },
  'paid-card-idle': {
    severity: 'note',
    explanation:
      'All that this paid card does is take a card that players may have read already, and then they get nothing for their payment. For a reply that can be given many times, use `otherwise` or `misses`.',
    example: example(
      BUDGET,
      HALL,
      card('Ask about the key', 'deck: 1', 'cost: 1', 'take: A shrug'),
      card('Ask about the door', 'deck: 1', 'cost: 1', 'take: A shrug'),
      card('A shrug', 'kind: event'),
    ),
  },
  'unused-token': {
    severity: 'warning',
    explanation:
      'No card costs this token and no condition compares it, or nothing ever changes it. Players would keep count of it for nothing.',
    example: example(`${BUDGET}tokens:\n  coin: { start: 2 }\n`, HALL),
  },
  'idle-rule': {
    severity: 'warning',
    explanation: 'No play meets the `endsWhen`, or pays enough actions for the `penalty` to apply.',
    example: example(`${BUDGET}endsWhen: not the-hall\n`, HALL),
  },
} satisfies Record<string, Entry>;
