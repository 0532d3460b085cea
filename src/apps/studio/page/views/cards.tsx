// One card at a time: its form, beside both of its sides.
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { YamlKeys } from '../../../../edit/yaml-text.js';
import { indexOf, inInvestigation } from '../../../../model/cards.js';
import { groupBy } from '../../../player/parts/group.js';
import { Icon } from '../../../player/parts/icon.js';
import type { Outline } from '../../engine/engine.js';
import { DeskContext } from '../desk.js';
import {
  type CardPlace,
  cardsIn,
  changeCard,
  keysOf,
  placedCards,
  removeCard,
  retitleCard,
  settingsOf,
} from '../editing/cards.js';
import { TYPING } from '../editing/documents.js';
import { useEditing } from '../editing/editing.js';
import { useOutline } from '../editing/outline.js';
import { putPicture } from '../editing/pictures.js';
import { cardFields } from '../forms/card-fields.js';
import { type Field, FormContext } from '../forms/field.js';
import { Form } from '../forms/form.js';
import { Typed } from '../forms/inputs.js';
import { NewCard } from '../forms/new-card.js';
import { problemsOf } from '../live.js';
import { VerdictBadge } from '../parts.js';
import { linkToCard } from '../route.js';
import { isFound } from '../search.js';
import { useRename } from '../source/rename.js';
import { useWatched } from '../watched.js';
import { Preview } from './preview.js';
import { Problem } from './problems.js';

export function Cards() {
  const editing = useEditing();
  const outline = useOutline();
  const { file, line } = useWatched(editing.cursor);
  useWatched(editing.documents.latest);
  if (!outline) return <p class="hint busy page">Reading the case</p>;
  const typed = outline.files.slice(1).includes(file) ? cardsIn(editing, file).cards : [];
  const index = Math.max(
    0,
    typed.findLastIndex((card) => card.line <= line),
  );
  const place = typed.length > 0 ? { file, index } : placedCards(outline)[0];
  const id = placedCards(outline).find((card) => card.file === place?.file && card.index === place.index)?.id;
  return (
    <div class="cards-view">
      <CardList outline={outline} current={id} />
      {place ? (
        <OneCard key={`${place.file} ${place.index}`} outline={outline} place={place} id={id} />
      ) : (
        <p class="hint page">This case has no cards yet. Start with “New card”.</p>
      )}
    </div>
  );
}

function CardList({ outline, current }: { outline: Outline; current: string | undefined }) {
  const editing = useEditing();
  const problems = problemsOf(useWatched(editing.live));
  const [search, setSearch] = useState('');
  const [isAdding, setAdding] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [current]);
  const named = new Map(outline.definitions.map((one) => [one.id, one]));
  const cards = placedCards(outline)
    .map((card) => ({ ...card, name: named.get(card.id) }))
    .filter(({ id, name }) => isFound(search, [id, name?.title, name?.number]));
  const severityOf = (id: string) =>
    (['error', 'warning'] as const).find((severity) =>
      problems.some((one) => one.subject === id && one.case === outline.id && one.severity === severity),
    );
  return (
    <section class="card-list" aria-label="All cards">
      <button type="button" onClick={() => setAdding(true)}>
        <Icon name="plus" /> New card
      </button>
      <input
        type="search"
        aria-label="Find a card"
        placeholder="Find a card"
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <div ref={list}>
        {[...groupBy(cards, ({ file }) => file)].map(([file, own]) => [
          <h2 class="eyebrow">{file.replace(/^.*\/|\.md$/gi, '')}</h2>,
          own.map(({ id, name, title }) => {
            const severity = severityOf(id);
            return (
              <button
                type="button"
                class={`bare ${severity ?? ''}`}
                data-key={`card:${id}`}
                aria-current={id === current || undefined}
                onClick={() => editing.reveal({ file, line: title.line })}
              >
                <span class="number">{name?.number}</span>{' '}
                <span dir="auto">{name?.title || id || 'Untitled'}</span>
                {severity && <Icon name={severity} />}
              </button>
            );
          }),
        ])}
      </div>
      {isAdding && <NewCard outline={outline} onClose={() => setAdding(false)} />}
    </section>
  );
}

function OneCard({ outline, place, id }: { outline: Outline; place: CardPlace; id: string | undefined }) {
  const editing = useEditing();
  const live = useWatched(editing.live);
  const desk = useContext(DeskContext);
  const renaming = useRename();
  const typed = cardsIn(editing, place.file).cards[place.index];
  if (!typed) return null;
  const keys = keysOf(editing, place);
  const card = id === undefined ? undefined : desk && indexOf(desk.kase).find(id);
  const problems = problemsOf(live).filter((one) => one.subject === id && one.case === outline.id);
  const attempt = async (edit: () => unknown) => {
    try {
      await edit();
    } catch (error) {
      editing.complain(error);
    }
  };
  const onKeys = (changes: YamlKeys, { label }: Field) =>
    attempt(() => changeCard(editing, place, { keys: changes }, `changing “${label}”`));
  const onPicture = (key: string, file: File) =>
    attempt(() => putPicture(editing, outline, place, key, file));
  return (
    <div class="one-card" data-key={`card:${id}`}>
      <section class="card-form" aria-label="This card">
        <div class="card-title">
          <Typed
            label="Title"
            value={typed.title}
            onChange={(title) => title.trim() && attempt(() => retitleCard(editing, outline, place, title))}
          />
        </div>
        <Typed
          label="Text"
          lines={5}
          atOnce
          value={typed.text}
          onChange={(text) => attempt(() => changeCard(editing, place, { text }, TYPING))}
        />
        {typed.keys ? (
          <FormContext.Provider value={{ outline, self: id, onPicture }}>
            <Form
              fields={cardFields(outline, settingsOf(editing, outline) ?? {}, keys)}
              keys={keys}
              onChange={onKeys}
            />
          </FormContext.Provider>
        ) : (
          <p class="notice error">The keys of this card have an error. Mend it in the source, or undo.</p>
        )}
        <p class="buttons card-foot">
          <span class="hint">
            Your files call it <code>{id}</code>
          </span>
          <button
            type="button"
            class="small"
            onClick={() => renaming.start(place.file, { line: typed.line - 1, character: 4 })}
          >
            Rename
          </button>
          <button type="button" class="small" onClick={() => removeCard(editing, place.file, typed)}>
            Delete the card
          </button>
        </p>
        {renaming.dialog}
      </section>
      <section class="card-preview" aria-label="Preview">
        {card && <Preview card={card} />}
        {card && inInvestigation(card) && (
          <p class="buttons">
            <span class="proved">
              <VerdictBadge verdict={desk?.verdicts.get(card.id)} />
            </span>
            <a href={linkToCard(card.id)}>How do players get to it?</a>
          </p>
        )}
        <ul class="problems">
          {problems.map((problem) => (
            <Problem problem={problem} live={live} brief />
          ))}
        </ul>
      </section>
    </div>
  );
}
