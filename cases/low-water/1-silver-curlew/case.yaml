format: 1
id: silver-curlew
title: The Silver Curlew
minutes: 30 to 40
colour: blue
intro: |
  Aldersike, May 1976. It has not rained for five weeks. You are the reporting staff of the
  *Aldersike Courier*, all of it, and [[nan]] is your editor.

  Twenty-four years ago the village of Wythen was drowned to make a reservoir. At two o’clock today
  an exhibition in its memory opens at the Institute, with the village’s one treasure, a life-sized
  silver curlew, in the place of honour. At seven this morning the place of honour was empty.

hours: 9 to 13
side: Town
locations:
  institute: { title: The Institute, district: Market Square }
  chemist: { title: Lacey’s the Chemist, district: Market Square }
  pym-house: { title: Mr Pym’s House, district: Church Hill }
  town-hall: { title: The Town Hall, district: Church Hill }
  bowling-green: { title: The Bowling Green, district: Parkside }
  drapers: { title: Stroud’s the Draper, district: Station Road }
  mill-pond: { title: The Mill Pond, district: Mill End }

start:
  open: [institute, chemist, pym-house, bowling-green]
  take: leaflet

facts:
  who-had-it: The Mayor alone had the curlew from 2 November until 6 January.
  inside-job: The thief came in with a key, and broke the window for show.

accusation:
  culprit: stroud
  evidence: lead-bird and photographs and who-had-it and (inside-job or valuer)
  text: >-
    It is five to two, and [[nan|Nan]] is holding the front page with one hand and the telephone
    with the other. Who took the curlew?
  labyrinth:
    start: j1
    junctions:
      j1: { I: j2, J: j3 }
      j2: { A: j4, B: j5 }
      j3: { E: j4, F: j5 }
      j4: { G: key, H: star }
      j5: { I: anchor, J: bell }

expect:
  # It takes more than a lucky guess, and fits in what players have.
  - par: 3 to 5
  # The darkroom must not give the copy away before players suspect one.
  - never: darkroom and not lead-bird
