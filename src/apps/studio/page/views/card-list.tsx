// The way to each card: a list, or a menu where the view is narrow.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CardExtent } from '../../../../compile/names/symbols.js';
import { groupBy } from '../../../player/parts/group.js';
import { Icon } from '../../../player/parts/icon.js';
import type { Outline } from '../../engine/engine.js';
import { useEditing } from '../editing/editing.js';
import { NewCard } from '../forms/new-card.js';
import { problemsOf } from '../live.js';
import { isFound } from '../search.js';
import { useWatched } from '../watched.js';
import { concerns } from './preview.js';

interface Entry extends CardExtent {
  index: number;
  number: string | undefined;
  name: string;
}

export function CardList({ outline, current }: { outline: Outline; current: CardExtent | undefined }) {
  const editing = useEditing();
  const problems = problemsOf(useWatched(editing.live));
  const [search, setSearch] = useState('');
  const [isAdding, setAdding] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const entries = entriesOf(outline);
  const at = entries.findIndex(({ span }) => span === current?.span);
  useLayoutEffect(() => {
    list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [at]);

  const open = (card: CardExtent | undefined) => card && editing.reveal({ ...card.title, column: 1 });
  const severityOf = (card: CardExtent) =>
    (['error', 'warning'] as const).find((severity) =>
      problems.some((one) => one.severity === severity && concerns(one, outline.id, card)),
    );
  const found = entries.filter(({ id, name, number }) => isFound(search, [id, name, number]));
  return (
    <section class="card-list" aria-label="All cards">
      <button type="button" onClick={() => setAdding(true)}>
        <Icon name="plus" /> New card
      </button>
      <select
        aria-label="Card"
        value={at}
        onChange={(event) => open(entries[Number(event.currentTarget.value)])}
      >
        {byFile(entries).map(([file, own]) => (
          <optgroup label={file}>
            {own.map(({ index, number, name }) => (
              <option value={index}>
                {number} {name}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <input
        type="search"
        aria-label="Find a card"
        placeholder="Find a card"
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <div ref={list}>
        {byFile(found).map(([file, own]) => [
          <h2 class="eyebrow">{file}</h2>,
          own.map((card) => (
            <Row
              card={card}
              isOpen={card.index === at}
              severity={severityOf(card)}
              onOpen={() => open(card)}
            />
          )),
        ])}
      </div>
      {isAdding && <NewCard outline={outline} onClose={() => setAdding(false)} />}
    </section>
  );
}

interface RowProps {
  card: Entry;
  isOpen: boolean;
  severity: 'error' | 'warning' | undefined;
  onOpen(): void;
}

function Row({ card: { id, number, name }, isOpen, severity, onOpen }: RowProps) {
  return (
    <button
      type="button"
      class={`bare ${severity ?? ''}`}
      title={name}
      data-key={`card:${id}`}
      aria-current={isOpen || undefined}
      onClick={onOpen}
    >
      <span class="number">{number}</span> <span dir="auto">{name}</span>
      {severity && <Icon name={severity} />}
    </button>
  );
}

function entriesOf({ cards, definitions }: Outline): Entry[] {
  const named = new Map(definitions.map((one) => [one.id, one]));
  return cards.map((card, index) => {
    const { number, title } = named.get(card.id) ?? {};
    return { ...card, index, number, name: title || card.id || 'Untitled' };
  });
}

/** Under each file's name, without its folder and ending. */
function byFile(entries: Entry[]): [string, Entry[]][] {
  return [...groupBy(entries, ({ span }) => span.file)].map(([file, own]) => [
    file.replace(/^.*\/|\.md$/gi, ''),
    own,
  ]);
}
