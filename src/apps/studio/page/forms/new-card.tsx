import { useContext } from 'preact/hooks';
import type { YamlKeys } from '../../../../edit/yaml-text.js';
import type { Card } from '../../../../model/bundle.js';
import type { Outline } from '../../engine/engine.js';
import { DeskContext } from '../desk.js';
import { addCard, placedCards } from '../editing/cards.js';
import { useEditing } from '../editing/editing.js';
import { Prompt } from '../prompt.js';
import { deckChoices } from './card-fields.js';

interface Whereabouts {
  label: string;
  keys: YamlKeys;
  /** Tells the cards that lie there too. */
  holds(card: Card): boolean;
}

function whereabouts(outline: Outline): Whereabouts[] {
  const locations = outline.definitions.filter(({ kind }) => kind === 'location');
  const news = {
    label: 'Among the news',
    keys: { kind: 'news', time: outline.hours[0] },
    holds: ({ kind }: Card) => kind === 'news',
  };
  const persons = {
    label: 'Among the persons',
    keys: { kind: 'person' },
    holds: ({ kind }: Card) => kind === 'person',
  };
  return [
    ...locations.map(({ id, title }) => ({
      label: `At ${title}`,
      keys: { location: id },
      holds: (card: Card) => card.location === id,
    })),
    ...deckChoices(outline).map(([deck, label]) => ({
      label,
      keys: { deck },
      holds: (card: Card) => card.deck === Number(deck),
    })),
    ...(outline.hours.length > 0 ? [news] : []),
    ...(outline.definitions.some(({ cardKind }) => cardKind === 'person') ? [persons] : []),
    {
      label: 'Aside, until a card, code or pair leads to it',
      keys: {},
      holds: ({ deck, kind }) => deck === undefined && kind === 'clue',
    },
  ];
}

export function NewCard({ outline, onClose }: { outline: Outline; onClose(): void }) {
  const editing = useEditing();
  const cards = useContext(DeskContext)?.kase.cards ?? [];
  const places = whereabouts(outline);
  const add = ({ title = '', where }: Record<string, string>) => {
    const { keys = {}, holds = () => false } = places[Number(where)] ?? {};
    const neighbours = new Set(cards.filter(holds).map(({ id }) => id));
    const last = placedCards(outline).findLast(({ id }) => neighbours.has(id));
    addCard(editing, outline, { title, keys, text: '' }, last);
    // Once the dialog has closed, and given the focus back.
    setTimeout(() => document.querySelector<HTMLElement>('.card-form textarea')?.focus());
  };
  return (
    <Prompt title="New card" action="Add the card" onClose={onClose} onSubmit={add}>
      <label>
        Title
        <input type="text" name="title" required pattern=".*\S.*" autocomplete="off" />
      </label>
      <label>
        Where it lies
        <select name="where">
          {places.map(({ label }, index) => (
            <option value={index}>{label}</option>
          ))}
        </select>
      </label>
    </Prompt>
  );
}
