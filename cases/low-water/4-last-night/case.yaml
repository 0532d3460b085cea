format: 1
id: last-night
title: The Last Night of Wythen
minutes: 75 to 90
colour: "#3d3a6b"
intro: |
  The last Sunday in August. Wythen stands in the open air again, roofless and the colour of bone,
  and everybody who ever lived there has come back for a service in the ruins. This morning the
  police were to open the well in the Pump Yard, which somebody cemented over on the night that Tom
  Garside disappeared. [[noakes]] offered to sit up and guard it.

  He was found at dawn, and could not be woken. The well was already open.

  “I can’t write this one,” says [[nan|Nan]]. “You’ll have to.” Rain is forecast for the evening.

hours: 9 to 18
side: Valley
discs: { start: 1 }
locations:
  pump-yard: { title: The Pump Yard, district: Old Wythen }
  schoolroom: { title: The Schoolroom, district: Old Wythen }
  church: { title: The Church, district: Old Wythen }
  tea-tent: { title: The Tea Tent, district: North Shore }
  caravan: { title: The Police Caravan, district: North Shore }
  stall: { title: The Photograph Stall, district: North Shore }
  reading-room: { title: The Reading Room, district: Old Wythen }
  nans-car: { title: Nan’s Car, district: North Shore }
  keepers-cottage: { title: The Keeper’s Cottage, district: Dam End }
  sayle-cottage: { title: Miss Sayle’s Cottage, district: Fellside }
  laboratory: { title: The Board’s Laboratory, district: Dam End }
  inn: { title: The Drovers’ Inn, district: Fellside }
  forest-track: { title: The Forest Track, district: Larch Wood }

start:
  open: [pump-yard, schoolroom, church, tea-tent, caravan, stall]
  take: [cutting, group-photograph, notebook]

facts:
  whose-snapshot: The photograph stolen in May was Miss Sayle’s, and she has the negative.
  missing-child: Joyce Mallory was at the dance, but is not in the group photograph.
  camera-dial: What Tom tore from his killer was part of a photographer’s light meter.
  dosed-mixture: The drug was in the new bottle of stomach mixture, under the chemist’s seal.
  legacy-claimed: Edwin Lacey says that an aunt’s legacy paid for his training in Liverpool.
  no-aunt: Edwin Lacey never had an aunt.
  doctor-silent: Dr Rennie will not say where he was in 1952.
  doctor-cleared: Dr Rennie was delivering Dot Ibbotson’s baby.
  builder-cleared: Hugh Brack was on the church roof, stealing the lead.

accusation:
  culprit: lacey
  evidence:
    - snapshot or half-crown
    - 2 of (camera-dial, dosed-mixture, no-aunt)
    - doctor-cleared or builder-cleared
  text: >-
    The rain is coming down in rods, and the beck is already running in the street. Everyone has
    crowded into the tea tent. [[nan|Nan]] is looking at you. Who killed Tom Garside?
  labyrinth:
    start: j1
    junctions:
      j1: { G: j2, H: j3 }
      j2: { E: j4, F: j5 }
      j3: { C: j6, D: j5 }
      j4: { I: j7, J: j8 }
      j5: { I: j9, J: j10 }
      j6: { E: j11, F: j7 }
      j7: { A: anchor, B: star }
      j8: { A: star, B: key }
      j9: { E: moon, F: anchor }
      j10: { G: anchor, H: star }
      j11: { I: key, J: bell }

expect:
  # It takes more than a lucky guess, and fits in what players have.
  - par: 5 to 8
  # Neither secret is told to players who have no reason to ask.
  - never: half-crown and not missing-child
  - never: dots-secret and not doctor-silent
