format: 1
id: dead-letters
title: The Dead Letter Office
players: 1 to 4
age: 10
minutes: 45 to 60
colour: "#8a2b1e"
intro: |
  Marlbeck, 1927. Miss Ansty read the addresses that nobody else could, until they dismissed her for
  robbing the Widows' Fund. Today you had a line from her:

  > *The proof is in my old basement, where only a patient person will find it. They burn the lot at six
  > tomorrow. Go tonight, and mind the door.*

  You did not mind the door.

  Looking costs nothing. Each code that you try, and each pair of cards that you put together, takes an
  action, right or wrong.

actions: 16
misses:
  cost: 1
  text: Nothing comes of it. Upstairs, a clock chimes.
start:
  open: 1
endsWhen: The way out

questions:
  - ask: Which word set you free?
    answer: DAWN
    evidence: The way out
    points: 2
  - ask: Who robbed the Widows' Fund?
    options: [Miss Ansty, Pike the porter, Miss Lomax the cashier, Superintendent Garrod]
    answer: Superintendent Garrod
    evidence: [The fund book, Office rules, Parcel tariff, The porter's coat]
    points: 2
    explanation: The forger writes "recieved". So does Garrod, in his rules. Pike and Miss Lomax can spell it.
  - ask: Why can Miss Ansty not have signed for the money?
    answer: She spent that whole year away on the coast.
    evidence: [The fund book, Apple postcard, Hay postcard, Snowdrop postcard]
    explanation: The money was drawn here in February, June and October 1926. Her postcards put her far away each time.

ratings:
  - points: 5
    text: Delivered, by first post. Miss Ansty has her desk back by Friday.
  - points: 3 to 4
    text: Delivered, with something to pay. There is enough to reopen the matter.
  - points: 0 to 2
    text: Return to sender.

expect:
  # Six spare actions leave room for wrong guesses.
  - par: 10
  # Both halves of the room are needed to get out.
  - never: the-way-out and not (the-cage-opens and punched-ticket)
  # Players can escape without the proof, and the lift's card warns them of that.
  - sometimes: the-way-out and not the-fund-book
  - solvedBy: plays/best.txt
