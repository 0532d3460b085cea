// Small random cases with every feature on, made straight in the compiled form.

/** A small seeded generator: `below(n)` is a whole number from 0 up to n. */
export function dice(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 0;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return ((mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)) >>> 0) / 2 ** 32;
  };
  const below = (n) => Math.floor(next() * n);
  const pick = (items) => items[below(items.length)];
  const some = (least, most, make) => Array.from({ length: least + below(most - least + 1) }, make);
  const shuffle = (items) => {
    const rest = [...items];
    return items.map(() => rest.splice(below(rest.length), 1)[0]);
  };
  return { below, pick, some, shuffle, chance: (share) => next() < share };
}

/** A case that may have more cards than this may have more hours too. */
const SMALL = 11;

export function randomCase(seed, mostCards = SMALL) {
  const roll = dice(seed);
  const system = roll.pick(['deck', 'deck', 'clock', 'clock', 'both', 'neither']);
  const hourCount = ['clock', 'both'].includes(system) ? 2 + roll.below(mostCards > SMALL ? 4 : 2) : 0;
  const hours = Array.from({ length: hourCount }, (_, hour) => String(8 + hour));
  const actions = ['deck', 'both'].includes(system) ? 2 + roll.below(5) : null;
  const cards = roll.some(6, mostCards, (_, index) => placedCard(roll, index, { hours, actions }));
  const decks = groupCards(cards, 'deck').map(([number, ids]) => ({ number, cards: ids }));
  const locations = groupCards(cards, 'location').map(([id, ids]) => ({ id, title: id, cards: ids }));
  for (const card of cards.filter((one) => one.deck)) numberDeckCard(card, decks);

  const world = new World(roll, { cards, decks, locations, hours });
  for (const card of cards.filter((one) => one.kind !== 'person')) world.fill(card);
  const answers = roll.some(1, 3, () => ({ answer: ['Yes'], evidence: world.condition(false) }));
  const supply = 1 + roll.below(3);
  if (seed % 3 === 0) cards.at(-1).essential = true;
  return caseAround(seed, {
    actions,
    hours,
    discs: { start: roll.below(2), supply },
    start: world.start(),
    cards,
    decks,
    locations,
    facts: world.facts.map((id) => ({ id })),
    answers,
    points: answers.map(() => 1 + roll.below(2)),
  });
}

/** Adds to the logic of a case what no verdict depends on. */
export function caseAround(seed, { answers, points, ...logic }) {
  return {
    id: `random-${seed}`,
    title: 'Random',
    place: 1,
    colour: '#000000',
    intro: [],
    earlierPersons: [],
    board: [],
    questions: points.map((worth) => ({ ask: ['Why?'], points: worth })),
    ratings: [],
    words: {},
    solution: { answers, facts: [] },
    ...logic,
  };
}

export function blankCard(index) {
  const names = { id: `c${index}`, number: `1-B${index + 1}`, title: `Card ${index}` };
  return { ...names, kind: 'object', text: [], cost: 0, effects: {}, branches: [], instructions: [] };
}

function placedCard(roll, index, { hours, actions }) {
  const card = blankCard(index);
  const from = roll.below(hours.length);
  if (roll.chance(0.03)) return { ...card, kind: 'person' };
  if (hours.length > 0 && roll.chance(0.15)) return { ...card, kind: 'news', time: { from, to: from } };
  if (actions && roll.chance(0.6)) card.cost = roll.pick([1, 1, 1, 2]);
  if (roll.chance(0.27)) return card;
  if (!roll.chance(hours.length > 0 ? 0.85 : 0.04))
    return { ...card, kind: 'clue', deck: roll.pick([1, 1, 1, 2]) };
  const time = hours.length > 0 ? { from, to: from + roll.below(hours.length - from) } : undefined;
  return { ...card, kind: 'location', location: roll.pick(['inn', 'inn', 'mill']), time };
}

function groupCards(cards, key) {
  const groups = new Map();
  for (const card of cards.filter((one) => one[key]))
    groups.set(card[key], [...(groups.get(card[key]) ?? []), card.id]);
  return [...groups];
}

function numberDeckCard(card, decks) {
  const place = decks.find((deck) => deck.number === card.deck).cards.indexOf(card.id) + 1;
  card.number = `${card.deck}.${place}`;
  if (place === 1) card.cost = 0;
}

/** Makes the effects and conditions. Each case leans on some features more than others. */
class World {
  constructor(roll, { cards, decks, locations, hours }) {
    this.roll = roll;
    this.ids = cards.map((card) => card.id);
    this.loose = cards.filter((card) => card.kind === 'object').map((card) => card.id);
    this.stacks = [
      ...decks.map(({ number }) => ({ deck: number })),
      ...locations.map(({ id }) => ({ location: id })),
    ];
    this.facts = roll.some(3, 6, (_, index) => `f${index}`);
    const lean = (...shares) => roll.pick(shares);
    this.share = {
      lock: lean(0.1, 0.25, 0.45),
      not: lean(0, 0.15, 0.4),
      branch: lean(0.05, 0.2, 0.45),
      discard: lean(0.03, 0.15, 0.35),
      choose: lean(0.08, 0.2, 0.4),
      take: lean(0.05, 0.2),
      gain: hours.length > 0 ? lean(0.1, 0.3, 0.5) : 0,
    };
  }

  start() {
    const effects = this.roll.chance(0.15) ? this.effects() : {};
    effects.open = this.stacks.filter((_, index) => index === 0 || this.roll.chance(0.8));
    return { effects, branches: this.roll.chance(0.05) ? [this.branch()] : [], instructions: [] };
  }

  fill(card) {
    const isTop = card.number.endsWith('.1');
    if (!isTop && this.roll.chance(this.share.lock)) card.requires = this.condition(true);
    card.effects = this.effects();
    while (card.branches.length < 2 && this.roll.chance(this.share.branch)) card.branches.push(this.branch());
  }

  branch() {
    const branch = { if: this.condition(true), effects: this.effects() };
    return this.roll.chance(0.4) ? { ...branch, else: this.effects() } : branch;
  }

  effects() {
    const { roll, share } = this;
    const effects = {};
    if (roll.chance(0.65)) effects.learn = roll.some(1, 2, () => roll.pick(this.facts));
    if (roll.chance(share.gain)) effects.gain = { discs: roll.pick([1, 1, 2]) };
    if (roll.chance(share.discard)) effects.discard = [this.target(0.1)];
    if (roll.chance(0.2)) effects.open = roll.some(1, 2, () => this.target(0.5));
    if (roll.chance(share.take)) effects.take = roll.some(1, 2, () => this.card());
    const options = new Set(roll.some(2, 3, () => this.card()));
    if (roll.chance(share.choose) && options.size > 1) effects.choose = [...options];
    return effects;
  }

  card() {
    return this.roll.pick(this.loose.length > 0 && this.roll.chance(0.75) ? this.loose : this.ids);
  }

  target(shareOfStacks) {
    const isStack = this.stacks.length > 0 && this.roll.chance(shareOfStacks);
    return isStack ? this.roll.pick(this.stacks) : { card: this.roll.pick(this.ids) };
  }

  condition(mayNegate, depth = 0) {
    const { roll } = this;
    const parts = (count) => roll.some(count, count, () => this.condition(mayNegate, depth + 1));
    if (mayNegate && depth < 2 && roll.chance(this.share.not)) return { not: parts(1)[0] };
    if (depth < 2 && roll.chance(depth === 0 ? 0.5 : 0.15)) {
      return roll.pick([
        () => ({ all: parts(2) }),
        () => ({ any: parts(2) }),
        () => ({ atLeast: 2, of: parts(3) }),
      ])();
    }
    return roll.chance(0.6) ? { fact: roll.pick(this.facts) } : { card: roll.pick(this.ids) };
  }
}
