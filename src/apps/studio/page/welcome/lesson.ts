// The small case on which a first visit is walked through a card, a lock and a soft-lock.

const SETTINGS = `format: 1
id: rowing-cup
title: The Rowing Cup
intro: The club's silver cup is gone from its shelf, and the regatta is tomorrow.
actions: 4

start:
  open: 1

questions:
  - ask: Who has the cup?
    options: [The coach, The treasurer, A rival club]
    answer: The coach
    evidence: Open the locker
`;

const CARDS = `---
deck: 1
---

## The boathouse

A ring in the dust shows where the cup stood. Along the wall is a row of lockers.

## Open the locker

\`\`\`yaml
cost: 1
\`\`\`

Under the coach's towel lie the cup, a tin of polish and a note: "Surprise for Saturday."

## Tidy up

\`\`\`yaml
cost: 1
\`\`\`

You sweep everything on the floor into a sack, and the dustcart takes it away.
`;

export const LESSON = new Map([
  ['case.yaml', SETTINGS],
  ['cards.md', CARDS],
]);

/** Each tour has a case of its own, whose id starts so, since a designer may go on writing in it. */
export const WALK_PREFIX = 'tour-';
