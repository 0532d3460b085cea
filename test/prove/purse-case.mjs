// Small cases in which cards compete for the tokens of a few purses, and the evidence can be had in
// several ways. A wasted token is often made up for there, by a chain of exchanges between the purses.
import { blankCard, caseAround, dice } from './random-case.mjs';

export function purseCase(seed, mostCards = 10) {
  const roll = dice(seed);
  const cards = roll.some(mostCards - 2, mostCards, (_, index) => blankCard(index));
  const loose = cards.slice(cards.length - roll.below(3));
  const [top, ...clues] = cards.filter((card) => !loose.includes(card));
  for (const [index, card] of [top, ...clues].entries())
    Object.assign(card, { kind: 'clue', deck: 1, number: `1.${index + 1}` });
  const facts = roll.some(3, 5, (_, index) => `f${index}`);
  const tokens = roll.some(2, 3, (_, index) => ({
    id: `t${index}`,
    title: `Token ${index}`,
    start: roll.pick([1, 1, 2]),
    supply: 12,
  }));
  const actions = roll.chance(0.4) ? 3 + roll.below(3) : null;
  const parts = { roll, clues, loose, facts, tokens };
  for (const card of [...clues, ...loose]) if (roll.chance(0.9)) card.effects.learn = [roll.pick(facts)];
  const shareOfTwists = roll.pick([0, 0.15, 0.35]);
  for (const card of clues) {
    if (roll.chance(0.9)) card.pay = [{ token: roll.pick(tokens).id, count: 1 }];
    if (actions) card.cost = roll.pick([0, 1, 1]);
    if (roll.chance(shareOfTwists)) twist(card, parts);
  }
  const answers = evidenceFrom(roll, facts).map((evidence) => ({ answer: ['Yes'], evidence }));
  return caseAround(seed, {
    actions,
    hours: [],
    discs: { start: 0, supply: 1 },
    tokens,
    start: { effects: { open: [{ deck: 1 }] }, branches: [], instructions: [] },
    cards,
    decks: [{ number: 1, cards: [top, ...clues].map(({ id }) => id) }],
    locations: [],
    facts: facts.map((id) => ({ id })),
    answers,
    points: answers.map(() => 1),
  });
}

/** Each is a reason why an exchange that looks fair may not be. */
function twist(card, { roll, clues, loose, facts, tokens }) {
  const other = () => roll.pick([...clues, ...loose, ...loose].filter((one) => one !== card)).id;
  const atom = () => (roll.chance(0.6) ? { fact: roll.pick(facts) } : { card: other() });
  const amount = (count) => [{ token: roll.pick(tokens).id, count }];
  const keys = [
    () => ({ requires: atom() }),
    () => ({ requires: { not: atom() } }),
    () => ({ requires: { token: roll.pick(tokens).id, sign: roll.pick(['<', '>=']), value: 1 } }),
    () => ({ pay: amount(2) }),
    () => ({ pay: tokens.slice(0, 2).map(({ id }) => ({ token: id, count: 1 })) }),
  ];
  const effects = [
    () => ({ learn: roll.shuffle(facts).slice(0, 2) }),
    () => ({ take: [other()] }),
    () => ({ take: [other()], learn: [] }),
    () => ({ choose: roll.shuffle([...clues, ...loose].map(({ id }) => id)).slice(0, 2) }),
    () => ({ discard: [{ card: other() }] }),
    () => ({ [roll.pick(['gainTokens', 'loseTokens'])]: amount(1) }),
  ];
  if (roll.chance(0.4)) Object.assign(card, roll.pick(keys)());
  else Object.assign(card.effects, roll.pick(effects)());
}

/** Each question needs some of its own facts. Now and then two of them share one. */
function evidenceFrom(roll, facts) {
  const cut = 1 + roll.below(facts.length);
  const groups = [facts.slice(0, cut), facts.slice(roll.chance(0.15) ? cut - 1 : cut)];
  return groups
    .filter((group) => group.length > 0)
    .map((group) => ({ atLeast: 1 + roll.below(group.length), of: group.map((fact) => ({ fact })) }));
}
