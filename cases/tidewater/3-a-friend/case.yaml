format: 1
id: a-friend
title: A Friend in the Office
intro: |
  The captain has been found alive, with a letter that told him how to drown. Somebody inside the Tidewater
  is teaching Mr Voke's debtors to rob it, and the chairman wants a name by tonight.

actions: 10
penalty: { after: 6, points: 1 }
misses:
  cost: 1
  text: You are received politely, and learn nothing.
tokens:
  sovereign: { start: 1, supply: 3, title: Sovereign }
start:
  open: 1
  branches:
    - if: reported-wren
      gain: { sovereign: 1 }

deductions:
  holder-seen: wren-remembers or the-postmaster or a-long-wait

questions:
  - ask: Who is "A Friend"?
    options: [Mr Amory the secretary, Mr Lisle the actuary, Mr Thorne the chief clerk, Miss Ferrar the typist]
    answer: Mr Thorne the chief clerk
    evidence: the-printer and the-chief-clerk and (holder-seen or (the-actuary and the-typist))
    points: 5
    explanation: |
      Only Lisle and Thorne were sent the first proof. Lisle's was never opened, and Miss Ferrar never had
      Thorne's. The holder of box 44 walks with a stick and writes with his left hand, as Thorne does.
  - ask: What gave the letter away?
    answer: It copies the misprint "fourty" from the first proof.
    evidence: the-letter and the-printer
    points: 2
  - ask: Under what name is he paid?
    answer: Mr Hawes, of box 44
    evidence: holder-seen
    points: 3

ratings:
  - points: 9 to 10
    text: Thorne is met at box 44 by a constable, and Mr Voke leaves on the night boat. You are made chief clerk.
  - points: 5 to 8
    text: There is a quiet resignation, on grounds of health.
  - points: 0 to 4
    text: The misfortunes of Saltcote continue, and are all fully covered.

allow: soft-lock
expect:
  - par: 4 to 6
  # Only those who spared her get her help.
  - never: wren-remembers and not spared-wren
  - sometimes: the-postmaster and reported-wren
  - solvedBy: plays/best.txt
