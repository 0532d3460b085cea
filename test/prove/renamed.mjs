/**
 * The same case with other ids for its cards and facts, and its cards in another order, so that a
 * search meets them in another order too. `oldName` gives the id that a card had.
 */
export function renamed(kase, roll) {
  const ids = roll.shuffle([...kase.earlierPersons, ...kase.cards, ...kase.facts].map(({ id }) => id));
  const newNames = new Map(ids.map((id, index) => [id, `name-${index}`]));
  const oldNames = new Map([...newNames].map(([id, name]) => [name, id]));
  // A card can be called `clue` or `news`, which its kind is too.
  const rename = (key, value) => (key === 'kind' ? value : (newNames.get(value) ?? value));
  const copy = JSON.parse(JSON.stringify(kase), rename);
  // The order of news cards is part of the rules.
  const isNews = (card) => card.kind === 'news';
  copy.cards = [...roll.shuffle(copy.cards.filter((card) => !isNews(card))), ...copy.cards.filter(isNews)];
  return { copy, oldName: (id) => oldNames.get(id) };
}
