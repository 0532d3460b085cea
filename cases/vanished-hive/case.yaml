format: 1
id: vanished-hive
title: The Vanished Hive
players: 1 to 4
age: 8
minutes: 15 to 20
language: en
colour: yellow
intro: |
  It is the morning of the Nether Coombe Show, and Mrs Abara’s champion bees are to be judged at
  noon. At dusk their hive stood at the bottom of her orchard. Now there are four dents in the grass.

  She has three names for you: [[petra]], [[crake]] and [[jory]].

hours: 9 to 11
board:
  Nether Coombe: [Village Green, Pound Lane, Far Fields]
locations:
  orchard: { title: The Orchard, district: Pound Lane }
  cottage: { title: Mr Crake’s Cottage, district: Pound Lane }
  tent: { title: The Honey Tent, district: Village Green }
  farm: { title: Longacre Farm, district: Far Fields }

start:
  open: [orchard, cottage, tent]
  take: bee-book

accusation:
  culprit: jory
  evidence: (bees-come-home or rival) and neighbour and (farmhand or barn-door)
  text: The judge has put on his veil and is looking at his watch. Who took the hive?
  labyrinth:
    start: gate
    junctions:
      gate: { A: hedge, B: stile }
      hedge: { C: clover, D: heather }
      stile: { C: heather, D: lime }

expect:
  # It takes more than a lucky guess, and fits in what players have.
  - par: 2 to 3
  # Players can meet both the rival and the farmhand in one play.
  - sometimes: rival and farmhand
