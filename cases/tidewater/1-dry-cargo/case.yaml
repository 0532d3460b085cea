format: 1
id: dry-cargo
title: The Dry Cargo
intro: |
  Saltcote, 1888. You look into claims for the Tidewater Assurance, which pays for what the sea takes, and
  likes to be sure that it was the sea.

  To call on somebody, find their address in the directory and enter it as a code. Each call takes an
  action, and the directors count them. Some people talk only for a sovereign.

actions: 10
penalty: { after: 5, points: 1 }
misses:
  cost: 1
  text: You are received politely, and learn nothing.
tokens:
  sovereign: { start: 1, supply: 3, title: Sovereign }
start:
  open: 1

deductions:
  ballast: the-warehouse and (the-lighterman or the-coastguard or the-builder)

questions:
  - ask: Who sank the lighter?
    options: [Mr Crewe the merchant, Sorrel the lighterman, Mr Pell the warehouse keeper, Wren Tallis the clerk]
    answer: Mr Pell the warehouse keeper
    evidence: the-lighterman and the-warehouse
    points: 4
    explanation: The man who sent Sorrel off for a drink had a bandaged hand. So has Pell, who needed the chests never to be opened.
  - ask: What was in the chests?
    answer: Sand
    evidence: ballast
    points: 2
  - ask: Where is the tea?
    answer: At Hobday's, the grocer's
    evidence: the-grocer or the-blue-peter
    points: 2
  - ask: Why was the tally false?
    answer: Pell threatened to dismiss the clerk.
    evidence: the-tally-clerk
    points: 2

ratings:
  - points: 9 to 10
    text: The directors pay Mr Crewe, recover the tea, and very nearly thank you.
  - points: 5 to 8
    text: The matter is settled, with some remarks about cab fares.
  - points: 0 to 4
    text: The company pays, and Saltcote drinks cheap tea all summer.

allow: soft-lock
expect:
  # A group that wastes no call pays no penalty.
  - par: 4 to 5
  - never: spared-wren and reported-wren
  - solvedBy: plays/best.txt
