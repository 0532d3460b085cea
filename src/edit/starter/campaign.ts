// The starter for a campaign of consulting-detective cases. Its comments speak to the designer.

const PACK = `players: 1 to 4

# The folders of the cases, in playing order.
cases: [1-violin, 2-encore]

# These facts stay known in the later cases. The checker proves that each case can be solved either way.
carry: [kept-quiet]
`;

const VIOLIN = `format: 1
id: violin
title: The Missing Violin
intro: |
  The leader's violin has gone from the concert hall. To call on somebody, enter their address as a code.

actions: 6

# Each action beyond the second costs a point, so a quick solution scores best.
penalty: { after: 2, points: 1 }

# A wrong address takes an action too.
misses: { cost: 1, text: Nobody there can help you. }

start:
  open: 1

questions:
  - ask: Who took the violin?
    options: [The conductor, The page turner]
    answer: The page turner
    evidence: The lodgings
    points: 3
`;

const VIOLIN_CARDS = `## The directory

\`\`\`yaml
deck: 1
\`\`\`

- Concert hall: 1 North
- Page turner's lodgings: 8 South
- Pawnbroker: 5 South

## The concert hall

\`\`\`yaml
kind: interrogation
# An address is a code. Letter case and spaces make no difference.
code: 1 North
# When players can know to come here. It is never printed.
evidence: The directory
cost: 1
\`\`\`

The doorman saw the page turner leave with a bundle, in tears.

## The lodgings

\`\`\`yaml
kind: interrogation
code: 8 South
evidence: The concert hall
cost: 1
choose: [Keep quiet, Tell the conductor]
\`\`\`

"I trod on it. I have been up all night with the glue. Must anybody know?"

## Keep quiet

\`\`\`yaml
kind: event
front: Put it back, and say nothing
learn: kept-quiet
\`\`\`

It has never sounded better.

## Tell the conductor

\`\`\`yaml
kind: event
front: Tell the truth
\`\`\`

The conductor turns his own pages from now on.
`;

const ENCORE = `format: 1
id: encore
title: The Stolen Encore
intro: The only copy of tonight's encore has vanished.

actions: 4

# Tokens are things to spend or to count. Cards can \`pay\`, \`gain\` and \`lose\` them.
tokens:
  favour: { start: 1, title: Favour }

start:
  open: 1
  # The choice from the first case comes back.
  branches:
    - if: kept-quiet
      take: A whisper

questions:
  - ask: Where is the encore?
    answer: Inside the tuba
    evidence: The band room
`;

const ENCORE_CARDS = `## The directory

\`\`\`yaml
deck: 1
\`\`\`

- Concert hall: 1 North

## A whisper

\`\`\`yaml
kind: event
\`\`\`

The page turner owes you something. "Try the band room, at 3 North. Something there is very flat today."

## The doorman

\`\`\`yaml
kind: interrogation
code: 1 North
evidence: The directory
cost: 1
pay: { favour: 1 }
\`\`\`

"Since it is you: the triangle player took something rolled up to the band room, at 3 North."

## The band room

\`\`\`yaml
kind: interrogation
code: 3 North
evidence: a-whisper or the-doorman
cost: 1
\`\`\`

The triangle player blushes, and upends the tuba. Out slides the encore. "I have nothing to play in it."
`;

export const CAMPAIGN_STARTER = {
  'pack.yaml': PACK,
  '1-violin/case.yaml': VIOLIN,
  '1-violin/cards.md': VIOLIN_CARDS,
  '2-encore/case.yaml': ENCORE,
  '2-encore/cards.md': ENCORE_CARDS,
};
