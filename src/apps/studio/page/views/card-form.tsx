import type { TypedCard } from '../../../../edit/cards-text.js';
import type { YamlKeys } from '../../../../edit/yaml-text.js';
import type { Outline } from '../../engine/engine.js';
import {
  type CardPlace,
  cardsIn,
  changeCard,
  keysOf,
  moveCard,
  removeCard,
  retitleCard,
  settingsOf,
} from '../editing/cards.js';
import { TYPING } from '../editing/documents.js';
import { useEditing } from '../editing/editing.js';
import { cardFields } from '../forms/card-fields.js';
import { type Field, FormContext } from '../forms/field.js';
import { Form } from '../forms/form.js';
import { Typed } from '../forms/typed.js';
import { rewrapped, unwrapped } from '../forms/wrapping.js';
import { useRename } from '../source/rename.js';

interface CardFormProps {
  outline: Outline;
  place: CardPlace;
  id: string | undefined;
}

export function CardForm({ outline, place, id }: CardFormProps) {
  const editing = useEditing();
  const typed = cardsIn(editing, place.file).cards[place.index];
  if (!typed) return null;
  const keys = keysOf(editing, place);
  const onTitle = (title: string) =>
    title.trim() && editing.attempt(() => retitleCard(editing, outline, place, title));
  const onText = (text: string) =>
    editing.attempt(() => changeCard(editing, place, { text: rewrapped(typed.text, text) }, TYPING));
  const onKeys = (changes: YamlKeys, { label }: Field) =>
    editing.attempt(() => changeCard(editing, place, { keys: changes }, `changing “${label}”`));
  return (
    <section class="card-form" aria-label="This card">
      <div class="card-title">
        <Typed label="Title" value={typed.title} onChange={onTitle} />
      </div>
      <Typed
        label="Text"
        placeholder="What players read when they turn the card"
        lines={6}
        atOnce
        value={unwrapped(typed.text)}
        onChange={onText}
      />
      {typed.keys ? (
        <FormContext.Provider value={{ outline, self: id, file: place.file }}>
          <Form
            fields={cardFields(outline, settingsOf(editing, outline) ?? {}, keys)}
            keys={keys}
            onChange={onKeys}
          />
        </FormContext.Provider>
      ) : (
        <p class="notice error">The keys of this card have an error. Mend it in the source, or undo.</p>
      )}
      <Foot place={place} id={id} typed={typed} />
    </section>
  );
}

function Foot({ place, id, typed }: Omit<CardFormProps, 'outline'> & { typed: TypedCard }) {
  const editing = useEditing();
  const renaming = useRename();
  const isLast = place.index === cardsIn(editing, place.file).cards.length - 1;
  const inTitle = { line: typed.line - 1, character: '## '.length };
  return (
    <div class="buttons card-foot">
      <span class="hint">
        Your files call it <code>{id}</code>
      </span>
      <button type="button" class="small" onClick={() => renaming.start(place.file, inTitle)}>
        Rename
      </button>
      <button
        type="button"
        class="small"
        disabled={place.index === 0}
        onClick={() => moveCard(editing, place, -1)}
      >
        Move up
      </button>
      <button type="button" class="small" disabled={isLast} onClick={() => moveCard(editing, place, 1)}>
        Move down
      </button>
      <button type="button" class="small" onClick={() => removeCard(editing, place.file, typed)}>
        Delete the card
      </button>
      {renaming.dialog}
    </div>
  );
}
