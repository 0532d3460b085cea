format: 1
id: low-water
title: The Low Water Mysteries
players: 1 to 4
age: 12
minutes: 30 to 90
language: en

cases:
  - 1-silver-curlew
  - 2-open-sluice
  - 3-carnival-fire
  - 4-last-night

board:
  Town: [Market Square, Church Hill, Mill End, Station Road, Parkside]
  Valley: [Dam End, River Foot, North Shore, Fellside, Larch Wood, Old Wythen]
