format: 1
id: open-sluice
title: The Open Sluice
minutes: 35 to 45
colour: teal
intro: |
  June, and ninety degrees in the shade. Aldersike is bathing in five inches of water and putting
  bricks in its cisterns. And up the valley, on three separate nights, somebody has let themselves
  into the valve house of Wythen Dam and sent the reservoir roaring down the river until dawn.

  The Water Board meets at eight this evening, and means to have somebody’s head. [[nan|Nan]] would
  like it to be the right one.

hours: 14 to 19
side: Valley
locations:
  valve-house: { title: The Valve House, district: Dam End }
  keepers-cottage: { title: The Keeper’s Cottage, district: Dam End }
  site-office: { title: The Engineer’s Office, district: Dam End }
  trout-farm: { title: The Trout Farm, district: River Foot }
  weather-hut: { title: The Weather Hut, district: Fellside }
  mud-flats: { title: The Mud Flats, district: North Shore }

start:
  open: [valve-house, keepers-cottage, site-office, trout-farm]
  take: notice

facts:
  keeper-away: Arthur Noakes spent the night of 10 June in hospital.
  third-key: The spare key hangs in the weather hut, which only Miss Sayle can open.

accusation:
  culprit: sayle
  evidence:
    - sums and section
    - keeper-away and third-key
    # The engineer has a key too, but whoever came was a friend of the dog’s.
    - dog or watch
  text: The Board’s cars are coming up the valley in a cloud of dust. Who opened the sluice?
  labyrinth:
    start: j1
    junctions:
      j1: { G: j2, H: j3 }
      j2: { C: j4, D: j5 }
      j3: { C: j5, D: j6 }
      j4: { E: bell, F: anchor }
      j5: { A: bell, B: key }
      j6: { A: bell, B: star }

expect:
  # It takes more than a lucky guess, and fits in what players have.
  - par: 3 to 5
  # The third key can be found out in two ways.
  - sometimes: third-key and not key-book
