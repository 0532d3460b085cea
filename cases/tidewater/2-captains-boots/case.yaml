format: 1
id: captains-boots
title: The Captain's Boots
intro: |
  It is the end of May. Pell is in gaol, and will say only that the idea was not his. Now there is a widow
  in the waiting room, with her papers in remarkably good order.

actions: 10
penalty: { after: 5, points: 1 }
misses:
  cost: 1
  text: You are received politely, and learn nothing.
tokens:
  sovereign: { start: 1, supply: 3, title: Sovereign }
start:
  open: 1
  branches:
    - if: spared-wren
      take: A note from Wren
    - if: reported-wren
      take: A word from the directors

deductions:
  way-to-the-pans: the-directory and (the-blue-peter or (the-cobbler and the-saltcote-packet))

questions:
  - ask: Where is Captain Ansell?
    answer: Alive, at the old salt works
    evidence: The salt works
    points: 4
  - ask: What proves that his wife knew beforehand?
    answer: She ordered her mourning four days before he vanished.
    evidence: The dressmaker
    points: 3
  - ask: Where does "A Friend" work?
    options: [At the bank, At the harbour office, At the Tidewater Assurance, At the newspaper]
    answer: At the Tidewater Assurance
    evidence: the-salt-works and the-saltcote-packet
    points: 3
    explanation: The letter of 2 May quotes the new policy, which nobody outside the company sees until June.

ratings:
  - points: 9 to 10
    text: The claim is withdrawn. The chairman asks you to shut the door, and to sit down.
  - points: 4 to 8
    text: The company keeps its money, and does not yet see its danger.
  - points: 0 to 3
    text: The widow sails for Canada, with a large trunk that has air holes.

allow: soft-lock
expect:
  - par: 3 to 5
  - solvedBy: plays/best.txt
