// Which case, card or fact of the old version is which of the new.
import type { Card, Case } from '../../model/bundle.js';
import { logicOf, teachersOf } from '../../model/logic/index.js';
import { saveKeysOf } from '../../model/recognise.js';
import { restate } from '../../runtime/meaning.js';

const withEarlierPersons = (kase: Case) => [...kase.earlierPersons, ...kase.cards];

/** For each of `after`. Two single cases are always compared, so that a new id shows as a change. */
export function earlierVersions<T extends { kase: Case }>(
  before: T[],
  after: { kase: Case }[],
): (T | undefined)[] {
  if (before.length === 1 && after.length === 1) return before;
  const unmatched = new Set(before);
  return after.map(({ kase }) => {
    const old = [...unmatched].find((one) => one.kase.id === kase.id);
    return old && unmatched.delete(old) ? old : undefined;
  });
}

export class Pairing {
  /** The cards that both versions have. */
  readonly cards: { before: Card; after: Card }[];
  /** The new name of each card and fact that both have, by its old one. */
  readonly names: Map<string, string>;
  /** The old ids of the cards that a reader knows again, and a saved game does not. */
  readonly lostToSaves = new Set<string>();

  constructor(
    readonly before: Case,
    readonly after: Case,
  ) {
    const pairs = this.pairCards();
    this.names = new Map([...pairs].map(([old, card]) => [old.id, card.id]));
    this.cards = before.cards.flatMap((old) => {
      const card = pairs.get(old);
      return card ? { before: old, after: card } : [];
    });
    this.pairFacts();
  }

  /** A piece of the old version's logic with the new names in it, as text to compare. */
  renamed(logic: unknown): string {
    const isName = (key: string) => !['op', 'kind', 'sign'].includes(key);
    return JSON.stringify(logic ?? null, (key, value) =>
      typeof value === 'string' && isName(key) ? (this.names.get(value) ?? value) : value,
    );
  }

  /** First as a saved game would pair them, and then what is left by its id or its text. */
  private pairCards(): Map<Card, Card> {
    const cards = withEarlierPersons(this.after);
    const byId = new Map([
      ...cards.flatMap((card) => (card.was ?? []).map((id) => [id, card] as const)),
      ...cards.map((card) => [card.id, card] as const),
    ]);
    const pairs = new Map<Card, Card>();
    const free = new Set(cards);
    const pairBy = (find: (old: Card) => Card | undefined) =>
      withEarlierPersons(this.before).filter((old) => {
        const card = pairs.has(old) ? undefined : find(old);
        return card && free.delete(card) && pairs.set(old, card);
      });
    const follow = followerOf(this.before, this.after);
    pairBy(({ id }) => byId.get(follow(id) ?? ''));
    const byName = pairBy(({ id }) => byId.get(id));
    const byText = new Map([...free].map((card) => [JSON.stringify(card.text), card]));
    const retitled = pairBy(({ text }) => (text.length > 0 ? byText.get(JSON.stringify(text)) : undefined));
    for (const { id } of [...byName, ...retitled]) this.lostToSaves.add(id);
    return pairs;
  }

  /** A fact that is gone was renamed if a new one is taught by the same cards. */
  private pairFacts(): void {
    const [old, current] = [logicOf(this.before), logicOf(this.after)];
    const teachers = (logic: typeof old, fact: string) =>
      teachersOf(logic, fact).map(({ owner }) => owner?.id);
    const fresh = new Set(current.facts);
    for (const fact of old.facts) if (fresh.delete(fact)) this.names.set(fact, fact);
    for (const fact of old.facts.filter((one) => !this.names.has(one))) {
      const taughtBy = this.renamed(teachers(old, fact));
      const name = [...fresh].find((other) => JSON.stringify(teachers(current, other)) === taughtBy);
      if (name !== undefined && fresh.delete(name)) this.names.set(fact, name);
    }
  }
}

/** Gives the id that a save's move names in the new version. It differs only among cards of one title. */
function followerOf(before: Case, after: Case): (id: string) => string | undefined {
  const seen = { cards: saveKeysOf(before).cards, questions: [] };
  const shared = new Set([before, after].flatMap(sharedTitlesIn));
  return (id) => {
    if (!shared.has(titleKeyIn(seen.cards[id]))) return id;
    const restated = restate(after, seen, `read ${id}`);
    return typeof restated === 'string' ? undefined : restated.move.slice('read '.length);
  };
}

const titleKeyIn = (saveKey = '') => saveKey.split('.')[0] ?? '';

function sharedTitlesIn(kase: Case): string[] {
  const titles = Object.values(saveKeysOf(kase).cards).map(titleKeyIn).sort();
  return titles.filter((title, index) => title === titles[index - 1]);
}
