// Random cases whose solution has several strands that get in each other's way: short hours, second
// ways to a fact, and choices whose options do harm. Uniform random cases seldom hold these.
import { blankCard, caseAround, dice } from './random-case.mjs';

export function tangledCase(seed, mostCards = 9) {
  const roll = dice(seed);
  const hourCount = roll.pick([0, 2, 2, 3, 3, 4, 6]);
  const actions = roll.chance(hourCount > 0 ? 0.25 : 0.7) ? 2 + roll.below(6) : null;
  const tangle = new Tangle(roll, hourCount, actions);
  const size = mostCards - roll.below(3);
  const evidence = roll.some(2, Math.max(2, Math.floor(size / 3)), () => tangle.strand());
  while (tangle.cards.length < size) tangle.complicate();

  const { cards, facts, dealt } = tangle;
  const supply = 1 + roll.below(3);
  const inInn = cards.filter((card) => card.location).map((card) => card.id);
  return caseAround(seed, {
    actions,
    hours: Array.from({ length: hourCount }, (_, hour) => String(8 + hour)),
    discs: { start: roll.pick([supply, roll.below(supply)]), supply },
    start: { effects: { open: dealt.map(({ id }) => ({ card: id })) }, branches: [], instructions: [] },
    cards,
    decks: [],
    locations: inInn.length > 0 ? [{ id: 'inn', title: 'Inn', cards: inInn }] : [],
    facts: facts.map((id) => ({ id })),
    answers: evidence.map((clause) => ({ answer: ['Yes'], evidence: clause })),
    points: evidence.map(() => 1 + roll.below(2)),
  });
}

class Tangle {
  cards = [];
  /** The cards that setup deals. */
  dealt = [];
  facts = [];
  /** The facts that the solution or a lock asks for. */
  useful = [];

  constructor(roll, hourCount, actions) {
    Object.assign(this, { roll, hourCount, actions });
    const { secondWay, trap, choice, lock, branch, follower, news, summons, gain } = this;
    const all = [secondWay, trap, choice, lock, branch, follower, news, summons, gain];
    // Each case leans on a few kinds, so that one kind often meets itself.
    this.kinds = [trap, choice, ...roll.some(0, 5, () => roll.pick(all))];
  }

  /** One clause of the solution. It may share facts with earlier ones. */
  strand() {
    const { roll } = this;
    const part = () => ({
      fact: this.useful.length > 0 && roll.chance(0.3) ? this.usefulFact() : this.clue(),
    });
    if (roll.chance(0.75)) return { fact: this.clue() };
    return roll.chance(0.6) ? { any: [part(), part()] } : { atLeast: 2, of: [part(), part(), part()] };
  }

  complicate() {
    this.roll.pick(this.kinds).call(this);
  }

  secondWay() {
    return this.onTable({ learn: [this.usefulFact()] });
  }

  trap() {
    return this.onTable(this.harm());
  }

  /** Mostly new cards as options, and now and then one that can be had in another way too. */
  choice() {
    const { roll } = this;
    const option = () => (roll.chance(0.1) ? this.anyCard() : this.add(this.helpOrHarm()));
    const options = [...new Set(roll.some(2, roll.pick([2, 2, 2, 3]), () => option().id))];
    if (options.length < 2) return;
    const owner = roll.pick([this.trap, this.secondWay, this.anyCard]).call(this);
    owner.effects.choose = options;
    if (roll.chance(0.1)) this.anyCard().effects.choose = options;
    if (roll.chance(0.35)) this.summons(owner);
  }

  lock() {
    this.anyCard().requires = this.test();
  }

  /** Moves a card's effects to one side of a branch. */
  branch() {
    const card = this.anyCard();
    const other = this.roll.chance(0.5) ? this.helpOrHarm() : {};
    const { effects } = card;
    card.effects = {};
    card.branches.push({ if: this.test(), effects, else: other });
  }

  /** Puts a card behind another one. */
  follower() {
    const [card] = this.dealt.splice(this.roll.below(this.dealt.length), 1);
    this.onTable(this.roll.chance(0.6) ? { open: [{ card: card.id }] } : { take: [card.id] });
  }

  news() {
    if (this.hourCount === 0) return;
    const card = this.asNews(this.helpOrHarm());
    if (this.roll.chance(0.7)) card.requires = this.test();
  }

  /** Forces a card on players that they might have left alone. */
  summons(card = this.anyCard()) {
    if (this.hourCount > 0 && this.roll.chance(0.7)) this.asNews({ take: [card.id] });
    else this.anyCard().effects.take = [card.id];
  }

  gain() {
    if (this.hourCount > 0) this.anyCard().effects.gain = { discs: this.roll.pick([1, 1, 2]) };
  }

  helpOrHarm() {
    const help = this.roll.chance(0.35) ? { learn: [this.usefulFact()] } : {};
    return this.roll.chance(0.6) ? { ...this.harm(), ...help } : help;
  }

  harm() {
    const victim = this.roll.pick(this.roll.chance(0.8) ? this.dealt : this.cards);
    if (this.roll.chance(0.7)) return { discard: [{ card: victim.id }] };
    const alarm = this.newFact();
    const calm = { not: { fact: alarm } };
    victim.requires = victim.requires ? { all: [victim.requires, calm] } : calm;
    return { learn: [alarm] };
  }

  test() {
    const { roll } = this;
    if (roll.chance(0.2)) return { fact: this.clue() };
    const atom = roll.chance(0.6) ? { fact: roll.pick(this.facts) } : { card: this.anyCard().id };
    return roll.chance(0.3) ? { not: atom } : atom;
  }

  /** A new fact, and a card on the table that teaches it. */
  clue() {
    const fact = this.newFact();
    this.useful.push(fact);
    this.onTable({ learn: [fact] });
    return fact;
  }

  onTable(effects) {
    const { roll, hourCount } = this;
    const card = this.add(effects);
    this.dealt.push(card);
    if (this.actions && roll.chance(0.6)) card.cost = roll.pick([1, 1, 2]);
    if (hourCount === 0 || roll.chance(0.2)) return card;
    const from = roll.below(hourCount);
    const to = Math.min(hourCount - 1, from + roll.pick([0, 0, 0, 1, 3]));
    return Object.assign(card, { kind: 'location', location: 'inn', time: { from, to } });
  }

  asNews(effects) {
    const hour = 1 + this.roll.below(this.hourCount - 1);
    return Object.assign(this.add(effects), { kind: 'news', time: { from: hour, to: hour } });
  }

  add(effects) {
    const card = { ...blankCard(this.cards.length), effects };
    this.cards.push(card);
    return card;
  }

  newFact() {
    this.facts.push(`f${this.facts.length}`);
    return this.facts.at(-1);
  }

  usefulFact() {
    return this.roll.pick(this.useful);
  }

  anyCard() {
    return this.roll.pick(this.cards);
  }
}
