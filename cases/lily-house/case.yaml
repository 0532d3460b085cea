format: 1
id: lily-house
title: Death in the Lily House
players: 1 to 4
age: 14
minutes: 60 to 90
language: en
colour: green
url: https://example.org/lily-house/
intro: |
  Harrowmere Botanic Garden, October 1896. Last night the subscribers came to supper, admired the
  giant water lily, and sat through a lantern lecture. Last night, too, came the first hard frost.

  At six this morning the Director, Sir Ambrose Thrale, was found among the lily pads. The police
  have a man in mind. The coroner, who has met the police before, has sent for you.

look:
  fonts: { title: look/CormorantSC-Bold.ttf }
  colours: { ground: "#1d5148", paper: "#fbf6e8" }
  back: look/back.svg
  frame: look/frame.svg
  cover: look/cover.svg
  kinds:
    questions: { back: none, colours: { ground: "#8c3448" } }
    answers: { back: none, colours: { ground: "#8c3448" } }
  credits: An example case of Casewright. Its titles are set in Cormorant, by the Cormorant Project Authors.

actions: 24
start:
  open: 1

decks:
  1: { title: The garden gate }
  2: { title: The Lily House }
  3: { title: The body }
  4: { title: The Director’s house }
  5: { title: Lady Thrale }
  6: { title: The study }
  7: { title: The plant hunter }
  8: { title: The artist }
  9: { title: The doctor }
  10: { title: The secretary }
  11: { title: The stokehole }
  12: { title: The lecture room }
  13: { title: The orchid house }
  14: { title: The Society’s office }
  15: { title: The inquest }

facts:
  small-key: Sir Ambrose carried a small key from an instrument maker.
  hidden-box: On Tuesday Sir Ambrose hid a box under the staging of the Lily House.
  earlier-hour: The time on the watch is false, so the hours before it matter.
  coat-was-worn: Somebody took the ulster out last night, and brought it back.
  sick-child: The head gardener’s daughter was dangerously ill.
  third-bud: The orchid’s third bud was still shut at ten last night.
  painting-seen: Miss Quennell has painted the orchid with three open flowers.

questions:
  - ask: When was Sir Ambrose killed?
    options:
      - Between half past nine and ten
      - At twenty past eleven
      - Between one and two
      - Shortly before six
    answer: Between half past nine and ten
    evidence: chart and (log-book or wound)
    explanation: >-
      The chart dips whenever the door opens. He went in at nine, a visitor followed at half past,
      and somebody left at ten to ten. After that the door stayed shut until morning. The watch was
      set forward, and the entry for eleven o’clock was forged by someone who could not know that
      the fire would be let down.
  - ask: What was he struck with?
    options: [The valve key, The vent crank, The syringe, The dibber, The edge of the tank]
    answer: The vent crank
    evidence: wound and tool-rack
    explanation: >-
      The bruise is a ring round a six-sided centre. Only the socket of the vent crank has that
      shape. The valve key is round too, but its hole is square.
  - ask: Whom did the lodge-keeper see at ten past eleven?
    options: [Sir Ambrose, Lady Thrale, Mr Dacosta, Miss Quennell, Dr Marchbanks, Mr Orle, Noah Gedge]
    answer: Lady Thrale
    evidence: lodge-keeper and ulster and (lady-confesses or cottage)
    explanation: >-
      He saw a coat. Lady Thrale borrowed it to go and nurse Gedge’s daughter, and kept silent
      because Gedge had left his fire to be there too. Without meaning to, she gave the murderer
      his best witness.
  - ask: Who took the orchid?
    options: [Sir Ambrose, Lady Thrale, Mr Dacosta, Miss Quennell, Dr Marchbanks, Mr Orle, Noah Gedge]
    answer: Miss Quennell
    evidence: garden-boy and painting
    explanation: >-
      At ten last night the orchid had two flowers and a bud. Her painting, which she claims to have
      finished on Tuesday, shows the third flower open, with a crimson lip that nobody could have
      guessed. She wanted it published under its finder’s name. It had nothing to do with the murder.
  - ask: Who killed Sir Ambrose?
    options: [Lady Thrale, Mr Dacosta, Miss Quennell, Dr Marchbanks, Mr Orle, Noah Gedge]
    answer: Mr Orle
    evidence: chart and orle-again and slides and (doctor-again or letter-book)
    explanation: >-
      The false time helped only the two men who had an alibi for it, and only those two sat by the
      door of the dark lecture room. The doctor remembers the mule that was shown by accident. Mr
      Orle remembers the waterfall, which is in the programme and was never shown. He had also been
      writing in Sir Ambrose’s hand for years.
  - ask: Why?
    answer: To hide his thefts from the expedition fund
    evidence: quarrel and ledger
    explanation: >-
      The ledger pays Mr Dacosta twelve hundred pounds, and he received four hundred. He shouted the
      figure across the supper table, and Sir Ambrose, who knew what had been voted, sent for the
      man who kept the books.

ratings:
  - points: 6
    text: >-
      The coroner reads your report aloud and adds nothing. Next summer a new orchid is shown in
      London, and the third flower on the plate is dedicated to you.
  - points: 5
    text: The jury is out for ten minutes. One loose thread is left to keep the subscribers talking.
  - points: 4
    text: A sound piece of work, though counsel makes you spend an uncomfortable hour on the gaps.
  - points: 3
    text: You have dug up half of the truth. The inquest is adjourned, and the Inspector keeps his theory.
  - points: 0 to 2
    text: Mr Dacosta is sent for trial. At Harrowmere the frost gets in, and the great lily dies.

expect:
  # It takes more than a lucky guess, and leaves room for wrong turns.
  - par: 14 to 19
  # The killer slips only before players who already know the true hour.
  - never: orle-again and not earlier-hour
  - never: lady-confesses and not coat-was-worn
