// A row of cards to tap.
import type { ComponentChildren } from 'preact';
import type { CardView, PlayerView } from '../../../runtime/view.js';
import { CardBack, CardThumb, describeSide } from '../parts/card.js';
import { Icon } from '../parts/icon.js';
import { useSay } from '../parts/setting.js';
import type { Controls } from './controls.js';

interface Props {
  view: PlayerView;
  controls: Controls;
}

interface RowProps extends Props {
  cards: CardView[];
  /** The move that a tap on one of these cards makes, where that is legal. */
  verb: string;
  news?: string[];
}

export function Row({ cards, verb, news = [], ...rest }: RowProps) {
  const top = cards.findIndex((card) => !card.hidden);
  return (
    <ul class="row">
      {cards.map((card, index) => (
        <Slot
          key={card.visible.number}
          card={card}
          isBeneath={index > top}
          isNew={news.includes(card.visible.number)}
          move={`${verb} ${card.visible.number}`}
          {...rest}
        />
      ))}
    </ul>
  );
}

interface SlotProps extends Props {
  card: CardView;
  move: string;
  /** Another face-down card comes before it. */
  isBeneath: boolean;
  isNew: boolean;
}

function Slot({ card, move, isBeneath, isNew, view, controls }: SlotProps) {
  const say = useSay();
  const { visible, hidden } = card;
  const pickUp = () => controls.pickUp(card);
  if (hidden) {
    const label = say('screenReread', { card: `${visible.number}, ${hidden.title}` });
    const isJustRead = !view.over && view.justRead.some((one) => one.visible.number === visible.number);
    return (
      <li class={isJustRead ? 'slot face-up just-read' : 'slot face-up'}>
        <Tappable label={label} onTap={pickUp}>
          <CardThumb visible={visible} hidden={hidden} />
        </Tappable>
      </li>
    );
  }

  const legal = view.moves.includes(move);
  const described = { card: describeSide(visible, say) };
  const look = say('screenLookAt', described);
  const classes = ['slot', legal ? 'open' : 'shut', !legal && isBeneath && 'tucked', isNew && 'new'];
  return (
    <li class={classes.filter(Boolean).join(' ')}>
      <Tappable
        label={legal ? say('screenRead', described) : look}
        onTap={legal ? () => controls.play(move) : pickUp}
      >
        <CardBack side={visible} />
      </Tappable>
      {legal && isNew && <span class="new-tag">{say('screenNew')}</span>}
      {legal && visible.image && (
        <button type="button" class="bare magnify" aria-label={look} title={look} onClick={pickUp}>
          <span class="lens">
            <Icon name="search" />
          </span>
        </button>
      )}
    </li>
  );
}

/** The label says all that the card shows, in an order that can be listened to. It lies over the card. */
function Tappable({ label, onTap, children }: { label: string; onTap(): void; children: ComponentChildren }) {
  return (
    <>
      <button type="button" class="bare tap" aria-label={label} onClick={onTap} />
      <span class="shown" aria-hidden="true">
        {children}
      </span>
    </>
  );
}
