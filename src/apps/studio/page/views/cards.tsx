// One card at a time: its form, beside both of its sides.
import { cardsIn, placedCards } from '../editing/cards.js';
import { useEditing } from '../editing/editing.js';
import { useOutline } from '../editing/outline.js';
import { useWatched } from '../watched.js';
import { CardForm } from './card-form.js';
import { CardList } from './card-list.js';
import { Preview } from './preview.js';

export function Cards() {
  const editing = useEditing();
  const outline = useOutline();
  const { file, line } = useWatched(editing.cursor);
  useWatched(editing.documents.latest);
  if (!outline) return <p class="hint busy page">Reading the case</p>;
  const all = placedCards(outline);
  const typed = outline.files.slice(1).includes(file) ? cardsIn(editing, file).cards : [];
  const atCursor = typed.findLastIndex((card) => card.line <= line);
  const place = typed.length > 0 ? { file, index: Math.max(0, atCursor) } : all[0];
  // A card that has just been added is in its file before the engine knows of it.
  const known = all.find((card) => card.file === place?.file && card.index === place.index);
  return (
    <div class="cards-view">
      <CardList outline={outline} current={known} />
      {place ? (
        <div class="one-card" key={`${place.file} ${place.index}`} data-key={known && `card:${known.id}`}>
          <CardForm outline={outline} place={place} id={known?.id} />
          <Preview caseId={outline.id} extent={known} />
        </div>
      ) : (
        <p class="hint page">This case has no cards yet. Start with “New card”.</p>
      )}
    </div>
  );
}
