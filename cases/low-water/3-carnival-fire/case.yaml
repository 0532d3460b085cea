format: 1
id: carnival-fire
title: The Carnival Fire
minutes: 35 to 45
colour: red
intro: |
  The last Saturday but one of July, and not a cloud since Easter. Aldersike has been queuing at
  standpipes for three weeks, and today it held its carnival out of sheer defiance. You spent the
  afternoon photographing the procession.

  At twenty to seven, with the whole town in the park for the tug of war, the office of
  [[brack|Brack’s]] building yard burst into flames. There was no water to put it out. The presses
  roll at two in the morning.

hours: 20 to 1
side: Town
locations:
  yard: { title: Brack’s Yard, district: Mill End }
  signal-box: { title: The Signal Box, district: Station Road }
  cafe: { title: Dot’s Café, district: Market Square }
  police-station: { title: The Police Station, district: Market Square }
  beer-tent: { title: The Beer Tent, district: Parkside }
  brack-house: { title: The Bracks’ House, district: Church Hill }

start:
  open: [yard, signal-box, cafe, police-station, beer-tent]
  take: [programme, dragon-pictures]

facts:
  burning-glass: The fire was lit by the evening sun, through a fish bowl put on the sill.
  blind-raised: The office blind was raised between 3.20 and 3.50.
  foy-was-tail: Dennis Foy was the last man in the dragon.
  stock-missing: Copper pipe has been leaving the yard, and the books were about to show it.

accusation:
  culprit: foy
  evidence:
    # No accident: the bowl had been moved, and the fish taken out of it.
    - burning-glass and (cleaner or goldfish)
    - blind-raised and dragon-pictures and foy-was-tail
    - stock-missing
  text: The compositor has left a hole on the front page, one name wide. Who started the fire?
  labyrinth:
    start: j1
    junctions:
      j1: { G: j2, H: j3 }
      j2: { E: j4, F: j5 }
      j3: { I: j6, J: j7 }
      j4: { C: key, D: bell }
      j5: { A: star, B: key }
      j6: { G: anchor, H: key }
      j7: { C: anchor, D: key }

expect:
  # It takes more than a lucky guess, and fits in what players have.
  - par: 4 to 6
  # Players who miss the signalman can still learn of the blind.
  - sometimes: blind-raised and not signalman
