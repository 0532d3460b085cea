// The starter for the clock system. Its comments are a first lesson, so they speak to the designer.

const SETTINGS = `players: 1 to 4
intro: |
  The bell of the lock-keeper's cottage was stolen at dawn. [[Mabel Rudd]], [[Owen Pike]] and
  [[Sister Joan]] were all on the towpath, and the boats leave at noon.

# Each hour brings its news, and allows one visit to a location.
hours: 9 to 11

board:
  Canal: [Towpath, Basin]

locations:
  cottage:
    title: The Cottage
    district: Towpath
  wharf:
    title: The Wharf
    district: Basin

start:
  open: cottage
  take: Cut rope

accusation:
  culprit: Owen Pike
  # The cards and facts that prove it. Players never see this:
  # \`casewright check\` uses it to prove that the case can be solved.
  evidence: tarry-prints and (the-bargeman or the-egg-seller)
  text: Whom do you accuse? Follow the letters on their card.
  # \`casewright labyrinth\` shows each person's path, and with --write makes a new labyrinth.
  labyrinth:
    start: j1
    junctions:
      j1: { A: j2, B: j3 }
      j2: { C: heron, D: otter }
      j3: { C: otter, D: heron }
`;

const PERSONS = `---
# These keys apply to every card in this file.
kind: person
---

What stands above the first card is your own notes, and players never see it.
Each \`##\` heading starts a card. A \`yaml\` block right under it holds the card's keys.

## Mabel Rudd

\`\`\`yaml
# A person's letters lead them through the labyrinth.
letters: [A, C]
\`\`\`

Sells eggs to the boats.

## Owen Pike

\`\`\`yaml
letters: [B, C]
\`\`\`

Works a coal barge, and owes money at every lock.

## Sister Joan

\`\`\`yaml
letters: [B, D]
\`\`\`

Has complained about the bell for years.
`;

const NEWS = `---
kind: news
---

## A quiet morning

\`\`\`yaml
time: 9
\`\`\`

With no bell to ring, the lock-keeper is shouting the boats through.

## The wharf opens

\`\`\`yaml
time: 10
open: wharf
\`\`\`

The gates of [[wharf]] are unlocked.

## Engines start

\`\`\`yaml
time: 11
\`\`\`

This is your last hour.
`;

const PLACES = `## Cut rope

\`\`\`yaml
kind: object
\`\`\`

All that is left of the bell pull.

## The bell post

\`\`\`yaml
location: cottage
time: 9 to 10
# A fact is a name of your own. Locks and evidence can ask for it.
learn: tarry-prints
# A disc buys one more visit within an hour.
gain:
  discs: 1
\`\`\`

Whoever climbed the post left handprints in wet tar.

## The keeper's kitchen

\`\`\`yaml
location: cottage
time: 11
\`\`\`

"[[Sister Joan]] was here with me from five, complaining."

## On the quay

\`\`\`yaml
location: wharf
time: 10 to 11
# Players read one of these. The other stays unread.
choose: [The egg seller, The bargeman]
\`\`\`

There is time to stop one of them.

## The egg seller

\`\`\`yaml
kind: interrogation
# What players see of a card before they read it.
front: Stop [[Mabel Rudd]]
\`\`\`

Her hands are clean. "Tar? [[Owen Pike]] was up to his elbows in it at sunrise."

## The bargeman

\`\`\`yaml
kind: interrogation
front: Stop [[Owen Pike]]
\`\`\`

"Never went near the post," he says, wiping tar from his palms. You had not mentioned the post.
`;

const FINALE = `## A nudge

\`\`\`yaml
# Each help card is a star, which players lose by reading it.
kind: help
\`\`\`

Look at everybody's hands.

## The wrong person

\`\`\`yaml
kind: finale
exit: heron
\`\`\`

There is no tar on those hands.

## The bell is found

\`\`\`yaml
kind: finale
exit: otter
\`\`\`

It lies under the coal in the barge of [[Owen Pike]].

## What happened

\`\`\`yaml
kind: report
\`\`\`

[[Owen Pike]] meant to sell the bell for scrap. The tar from his hull gave him away.
`;

export const CLOCK_STARTER = {
  'case.yaml': SETTINGS,
  'cards/1-persons.md': PERSONS,
  'cards/2-news.md': NEWS,
  'cards/3-places.md': PLACES,
  'cards/4-finale.md': FINALE,
};
