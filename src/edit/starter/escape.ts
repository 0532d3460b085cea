// The starter for an escape room. Its comments are a first lesson, so they speak to the designer.

const SETTINGS = `players: 1 to 4
intro: |
  The wind has slammed the door of the potting shed, and you are on the wrong side of it.

actions: 6

# What a code or a pair that finds nothing costs, and what players are told.
misses:
  cost: 1
  text: Nothing happens, except that it gets darker.

start:
  open: 1

# The game stops as soon as this holds.
endsWhen: Out at last

questions:
  - ask: Who shut you in?
    options: [The wind, The goat]
    answer: The goat
    evidence: Out at last

ratings:
  - points: 1
    text: Free, and wiser.
  - points: 0
    text: The shed is quite comfortable, once you are used to it.

# What you intend. \`casewright check\` fails if an edit breaks it.
expect:
  - never: out-at-last and not the-tin-opens
`;

const SHED = `---
deck: 1
---

These cards are on the table from the start, and cost nothing to look at.

## The potting shed

It smells of creosote. Something outside is chewing.

## The door

\`\`\`yaml
# The reply when players put this card with one that does not help.
otherwise: That will not fit through the crack.
\`\`\`

It is held by a latch on the outside, which you can just see through the crack.

## The toffee tin

It has a padlock with three wheels, and a label: *Beans, leeks, peas.*

## The seed trays

You count the seedlings: five peas, two beans and eight leeks.
`;

const DISCOVERIES = `---
kind: event
cost: 1
---

These cards lie in no deck. Players find each by a code, or by a pair of cards.

## The tin opens

\`\`\`yaml
code: 285
# When players can know the code. It is never printed: the checker uses it, so as not to count on a guess.
evidence: [The toffee tin, The seed trays]
# Hints are free, and each is hidden until players ask for it. \`front\` names the puzzle.
front: The padlock
hints:
  - The label names three things that you can count.
  - Two beans, eight leeks and five peas make 285.
take: Putty knife
\`\`\`

There is no toffee.

## Putty knife

\`\`\`yaml
kind: object
cost: 0
\`\`\`

Its blade is long and very thin.

## Out at last

\`\`\`yaml
# Two cards that lie face up, in either order.
combine: [Putty knife, The door]
\`\`\`

The latch lifts. There are tooth marks on it, and the goat will not meet your eye.
`;

export const ESCAPE_STARTER = {
  'case.yaml': SETTINGS,
  'cards/1-shed.md': SHED,
  'cards/2-discoveries.md': DISCOVERIES,
};
