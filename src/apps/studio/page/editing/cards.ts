// The edits that forms, the graph and dropped pictures make. Each is one small change to one file.
import { folderOf, join } from '../../../../compile/load/paths.js';
import { UsageProblem } from '../../../../diagnostics/usage-problem.js';
import { type CardParts, CardsText, type TypedCard, withKeys } from '../../../../edit/cards-text.js';
import { isSameYaml, keyIn, readYaml, rewriteYaml, type YamlKeys } from '../../../../edit/yaml-text.js';
import { idFor } from '../../../../parse/names.js';
import type { Outline } from '../../engine/engine.js';
import type { Editing } from './editing.js';

/** A card by its place among those of its file, which holds while its title or id is being changed. */
export interface CardPlace {
  file: string;
  index: number;
}

const parsed = new Map<string, { text: string; cards: CardsText }>();

export function cardsIn({ documents }: Editing, file: string): CardsText {
  const text = documents.text(file) ?? '';
  const known = parsed.get(file);
  const cards = known?.text === text ? known.cards : new CardsText(file, text);
  parsed.set(file, { text, cards });
  return cards;
}

/** The cards of a case in source order, each with its place. */
export function placedCards({ cards }: Outline): (Outline['cards'][number] & CardPlace)[] {
  const counts = new Map<string, number>();
  return cards.map((card) => {
    const { file } = card.span;
    const index = counts.get(file) ?? 0;
    counts.set(file, index + 1);
    return { ...card, file, index };
  });
}

export function placeOfCard(outline: Outline, id: string): CardPlace {
  const place = placedCards(outline).find((card) => card.id === id);
  if (place) return place;
  throw new UsageProblem('That card is not written in this case, so it cannot be changed here.');
}

/** The keys that count for a card: its own, and those of its file that it does not drop with `null`. */
export function keysOf(editing: Editing, { file, index }: CardPlace): YamlKeys {
  const { defaults, cards } = cardsIn(editing, file);
  const all = Object.entries(withKeys(defaults, cards[index]?.keys ?? {}));
  return Object.fromEntries(all.filter(([, value]) => value !== 'null'));
}

/** `change.keys` are the keys that should count for the card. */
export function changeCard(
  editing: Editing,
  { file, index }: CardPlace,
  change: Partial<CardParts>,
  label: string,
): void {
  const text = cardsIn(editing, file);
  const card = text.cards[index];
  if (!card) throw new UsageProblem('That card is no longer there.');
  if (change.keys && !card.keys)
    throw new UsageProblem('The keys of this card have an error.', 'Mend it in the source first.');
  const edited = text.edited(
    text.change(card, { ...change, keys: change.keys && own(change.keys, text.defaults) }),
  );
  if (new CardsText(file, edited).cards.length !== text.cards.length)
    throw new UsageProblem(
      'This text would swallow the cards after it, so it is not saved yet.',
      'Close the ``` or <!-- in it.',
    );
  editing.documents.change(new Map([[file, edited]]), label);
}

/** A card without an `id` goes by its title, so one that others name keeps its old name. */
export function retitleCard(editing: Editing, outline: Outline, place: CardPlace, title: string): void {
  const id = placedCards(outline).find(({ file, index }) => file === place.file && index === place.index)?.id;
  const keys = keysOf(editing, place);
  const needsId = id !== undefined && outline.used.includes(id) && keys[keyIn(keys, 'id')] === undefined;
  changeCard(editing, place, { title, keys: needsId ? { id } : undefined }, 'changing a title');
}

/** It goes after `neighbour`, and so takes that file's defaults. Without one it is the case's last card. */
export function addCard(editing: Editing, outline: Outline, card: CardParts, neighbour?: CardPlace): void {
  const [settings = '', ...files] = outline.files;
  const file = neighbour?.file ?? files.at(-1) ?? join(folderOf(settings), 'cards.md');
  const text = cardsIn(editing, file);
  const placing = { kind: undefined, deck: undefined, location: undefined, time: undefined };
  const keys = own({ id: spareId(outline, card.title), ...placing, ...card.keys }, text.defaults);
  const index = neighbour ? neighbour.index + 1 : text.cards.length;
  const edited = text.edited([text.add({ ...card, keys }, text.cards[index])]);
  editing.documents.change(new Map([[file, edited]]), 'adding a card');
  editing.reveal({ file, line: cardsIn(editing, file).cards[index]?.line ?? 1 });
}

/** Undefined if the title itself can be the card's name. */
function spareId({ definitions }: Outline, title: string): string | undefined {
  const taken = new Set(definitions.map(({ id }) => id));
  const plain = idFor(title);
  if (plain !== undefined && !taken.has(plain)) return undefined;
  let copy = 2;
  while (taken.has(`${plain ?? 'card'}-${copy}`)) copy++;
  return `${plain ?? 'card'}-${copy}`;
}

/** Swaps it with its neighbour in the file, which is the order in which a deck lies. */
export function moveCard(editing: Editing, { file, index }: CardPlace, by: -1 | 1): void {
  const text = cardsIn(editing, file);
  const [card, neighbour] = [text.cards[index], text.cards[index + by]];
  if (!card || !neighbour) return;
  editing.documents.change(new Map([[file, text.edited(text.swap(card, neighbour))]]), 'moving a card');
  editing.reveal({ file, line: cardsIn(editing, file).cards[index + by]?.line ?? 1 });
}

export function removeCard(editing: Editing, file: string, card: TypedCard): void {
  const text = cardsIn(editing, file);
  editing.documents.change(new Map([[file, text.edited(text.remove(card))]]), 'deleting a card');
  editing.remark.set({ text: `Deleted “${card.title}”. Undo brings it back.` });
}

/** Undefined while `case.yaml` has an error of syntax. */
export function settingsOf({ documents }: Editing, { files: [file = ''] }: Outline): YamlKeys | undefined {
  return readYaml(documents.text(file) ?? '');
}

export function changeSettings(editing: Editing, outline: Outline, changes: YamlKeys, label: string): void {
  const [file = ''] = outline.files;
  const keys = settingsOf(editing, outline);
  if (!keys) throw new UsageProblem(`${file} has an error.`, 'Mend it in the source first.');
  const text = rewriteYaml(editing.documents.text(file) ?? '', withKeys(keys, changes));
  editing.documents.change(new Map([[file, text]]), label);
}

/** What a card must say itself for these keys to count, given its file's defaults. */
function own(keys: YamlKeys, defaults: YamlKeys): YamlKeys {
  const entries = Object.entries(keys).map(([name, value]) => {
    const inherited = defaults[keyIn(defaults, name)];
    return [name, isSameYaml(value, inherited) ? undefined : (value ?? 'null')];
  });
  return Object.fromEntries(entries);
}
