// The starter for the deck system. Its comments are a first lesson, so they speak to the designer.

const SETTINGS = `players: 1 to 4
intro: |
  The prize marrow vanished from the show tent in the night, and the judging is at noon.

# Players share these actions. When the last is spent, the investigation is over.
actions: 4

# Opening a deck lays it out: its top card is read, and the others lie face down.
start:
  open: 1

# \`evidence\` names the cards and facts that prove an answer. Players never see it:
# \`casewright check\` uses it to prove that the case can be solved.
questions:
  - ask: Who took the marrow?
    options: [The steward, The baker, The vicar]
    answer: The baker
    evidence: narrow-track and floury-barrow
    explanation: Only the baker's barrow fits the track, and it has marrow leaves in it.
  # Without \`options\`, players answer in their own words and mark themselves.
  - ask: What became of it?
    answer: It was made into chutney.
    evidence: warm-jars

# Every score from 0 to the total needs exactly one rating.
ratings:
  - points: 2
    text: Best in show.
  - points: 0 to 1
    text: The marrow keeps its secret.
`;

const TENT = `---
# These keys apply to every card in this file.
deck: 1
cost: 1
---

What stands above the first card is your own notes, and players never see it.
Each \`##\` heading starts a card. A \`yaml\` block right under it holds the card's keys.
The first card of a deck is its top card, and is always free.

## The show tent

A dent in the straw is all that is left of the biggest marrow in the county.

## Study the ground

\`\`\`yaml
# A fact is a name of your own. Locks and evidence can ask for it.
learn: narrow-track
open: 2
\`\`\`

One narrow wheel has cut a deep track from the tent to the lane.

## Question the steward

\`\`\`yaml
emotion: indignant
\`\`\`

"I laced the tent at nine. And my cart has four wheels, before you ask."
`;

const LANE = `---
deck: 2
cost: 1
---

## The lane

The track fades out between the vicarage and the bakery.

## Search the bakery yard

\`\`\`yaml
# The card that is taken is read at once, and costs nothing.
take: Floury barrow
\`\`\`

Something stands under a sheet behind the bins.

## Knock at the bakery

\`\`\`yaml
id: warm-jars
# A lock: this card can be turned only while its condition holds.
requires: Floury barrow
\`\`\`

You hold up a leaf from [[Floury barrow|the barrow]]. The baker sighs, and steps aside from forty
warm jars of chutney.

## Call at the vicarage

The vicar owns a bicycle and nothing that could carry a marrow.

## Floury barrow

\`\`\`yaml
# A card's own keys replace those at the top of the file.
deck: 3
cost: 0
\`\`\`

It has one narrow wheel, the bakery's name on its side, and marrow leaves in the bottom.
`;

export const DECK_STARTER = {
  'case.yaml': SETTINGS,
  'cards/1-tent.md': TENT,
  'cards/2-lane.md': LANE,
};
