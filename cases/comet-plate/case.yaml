format: 1
id: comet-plate
title: The Comet Plate
players: 1 to 4
age: 10
minutes: 15 to 20
language: en
colour: purple
url: https://example.org/comet-plate/
intro: |
  Carrow Hill Observatory, March 1907. Last night Dr Edith Maunsell photographed a comet that
  nobody had ever seen. This morning the glass plate is gone, and with it her proof.

  The carrier’s cart leaves for the station at nine. Until then, nothing and nobody has left the hill.

actions: 7
start:
  open: 1

decks:
  1: { title: The darkroom }
  2: { title: The breakfast table }
  3: { title: The two domes }
  4: { title: The front hall }
  5: { title: The end of the case }

facts:
  telegram-sent: Professor Wray sent a telegram at dawn.

questions:
  - ask: Who took the plate?
    options: [Miss Ferrant, Professor Wray, Mr Tibbs]
    answer: Professor Wray
    points: 2
    evidence: west-plate and (east-plate or tibbs)
    explanation: >-
      Every star on his plate has a tail, so he left his telescope, though he swore that he had not.
      Miss Ferrant’s stars are points, and Tibbs’s pump never stopped. Her secret was a new post,
      and his was a broken decanter.
  - ask: Where is it now?
    options:
      - In pieces in the ash bin
      - In Miss Ferrant’s satchel
      - In the lining of the trunk
      - In a box of unexposed plates
    answer: In a box of unexposed plates
    evidence: stores and scales
    explanation: >-
      One of the professor’s boxes is half a pound too heavy, which is the weight of one plate. He
      chose the one place that no astronomer would open in daylight.
  - ask: Why was it taken?
    answer: To claim the comet as his own discovery
    evidence: telegram
    explanation: >-
      A comet is named after whoever reports it first. He measured its position from the plate, and
      without the plate Dr Maunsell could neither report it nor prove him a thief.

ratings:
  - points: 4
    text: Comet Maunsell is in all the evening papers. She offers to name the next one after you.
  - points: 2 to 3
    text: You stop the cart in time, though it takes a year of letters to get the comet renamed.
  - points: 0 to 1
    text: The cart rattles away. The comet will be back in four hundred years, under the wrong name.

expect:
  # It takes more than a lucky guess, and fits in what players have.
  - par: 4 to 6
  # The telegram comes only to those who learn that one was sent.
  - never: telegram and not telegram-sent
