// Every kind of move that is worth trying in a case, legal or not.

export function attemptsIn(kase, { plainText }) {
  const cards = [...kase.earlierPersons, ...kase.cards];
  const onCards = ['read', 'choose', 'help', 'accuse'].flatMap((verb) =>
    [...cards.map(({ id }) => id), 'nothing'].map((id) => `${verb} ${id}`),
  );
  const seats = [0, 1, 2, 3, 4, 5].map((players) => `players ${players}`);
  return [
    ...onCards,
    'wait',
    'finish',
    'give-up',
    'dance',
    'miss',
    'read',
    'wait here',
    'finish now',
    'give-up now',
    'players two',
    ...seats,
    ...answers(kase, plainText),
    ...lookUps(cards),
  ];
}

function answers({ questions, players }, plainText) {
  const seats = Array.from({ length: (players?.to ?? 4) + 2 }, (_, player) => player).flatMap((player) =>
    [...questions, {}].map((question, at) => [`${player} ${at + 1}`, question]),
  );
  return seats.flatMap(([seat, { options = [] }]) => {
    const texts = options.map(plainText).flatMap((text) => [text, text.toLowerCase().normalize('NFD')]);
    const given = [...new Set([...texts, 'A guess'])].map((text) => `answer ${seat} ${text}`);
    return [...given, `mark ${seat} right`, `mark ${seat} wrong`, `mark ${seat} maybe`];
  });
}

/** A runtime of the first release knows none of these moves, so only cases with look-ups try them. */
function lookUps(cards) {
  if (!cards.some(({ code, combine }) => code ?? combine)) return [];
  const codes = cards.flatMap(({ code = [] }) =>
    code.flatMap((text) => [text, [...text.toLowerCase()].join('-')]),
  );
  const pairs = cards.flatMap((first) => cards.map((second) => `combine ${first.id} ${second.number}`));
  const odd = [
    'enter ?',
    'enter 000',
    'miss again',
    `combine ${cards[0].id}`,
    `combine ${cards[0].id} nothing`,
  ];
  return [...new Set(codes)].map((text) => `enter ${text}`).concat(pairs, odd);
}
