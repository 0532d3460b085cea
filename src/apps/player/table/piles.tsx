// The cards on the table, laid out by district and location, by deck, or by kind.
import { byNumber } from '../../../model/cards.js';
import type { VisibleSide } from '../../../runtime/faces.js';
import type { CardView, PlayerView } from '../../../runtime/view.js';
import { CardBack, CardThumb, describeSide } from '../parts/card.js';
import { groupBy } from '../parts/group.js';
import { Icon } from '../parts/icon.js';
import { type Say, useSay } from '../parts/setting.js';
import type { Controls } from './controls.js';

interface Props {
  view: PlayerView;
  controls: Controls;
}

export function Piles({ view, controls }: Props) {
  const say = useSay();
  const cards = [...view.read, ...view.faceDown].sort((a, b) => byNumber(a.visible, b.visible));
  const onBoard = cards.filter((card) => card.visible.location);
  // A pack has many persons, who would push the clues out of sight.
  const isPerson = (card: CardView) => Number(card.visible.kind === 'person');
  const beside = cards.filter((card) => !card.visible.location).sort((a, b) => isPerson(a) - isPerson(b));
  const piles = (some: CardView[]) => (
    <div class="piles">
      {[...groupBy(some, (card) => pileName(card.visible, say))].map(([name, pile]) => (
        <section class="pile" key={name} aria-label={name}>
          <h3>{name}</h3>
          <Row cards={pile} verb="read" view={view} controls={controls} />
        </section>
      ))}
    </div>
  );

  return (
    <section aria-label={say('screenTable')}>
      <header class="spread-head">
        <h2>{say('screenTable')}</h2>
        {view.over && <p class="hint">{say('screenOver')}</p>}
        {view.hour !== null && !view.over && <p class="hint">{visitNote(view, say)}</p>}
      </header>
      {onBoard.length > 0 && (
        <div class="districts">
          {byDistrict(view, onBoard).map(([district, inDistrict]) => (
            <div class="district" key={district}>
              {district && <p class="district-name">{districtName(view, district)}</p>}
              {piles(inDistrict)}
            </div>
          ))}
        </div>
      )}
      {piles(beside)}
      {view.discarded.length > 0 && (
        <p class="hint discards">
          {say('screenDiscarded')}: {view.discarded.join(', ')}
        </p>
      )}
    </section>
  );
}

/** In the order of the board, as players would find them on the table. */
function byDistrict(view: PlayerView, cards: CardView[]): [string | undefined, CardView[]][] {
  const order: (string | undefined)[] = view.board.flatMap((side) => side.districts);
  const groups = [...groupBy(cards, (card) => card.visible.district)];
  return groups.sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
}

function pileName(side: VisibleSide, say: Say): string {
  const deck = /^(\d+)\./.exec(side.number)?.[1];
  return side.location ?? (deck ? say('deck', { number: deck }) : say(side.kind));
}

/** A district on the side of the board that did not lie up at the start says so. */
function districtName(view: PlayerView, district: string): string {
  const side = view.board.find((one) => one.districts.includes(district))?.name;
  return side && side !== view.side ? `${district} · ${side}` : district;
}

function visitNote(view: PlayerView, say: Say): string {
  if (!view.visited) return say('screenVisitFree');
  return say(view.discs > 0 ? 'screenVisitDisc' : 'screenVisitUsed');
}

export function Choice({ options, ...rest }: Props & { options: CardView[] }) {
  const say = useSay();
  return (
    <section class="panel choice" aria-label={say('screenChoose')}>
      <h2>{say('screenChoose')}</h2>
      <Row cards={options} verb="choose" {...rest} />
    </section>
  );
}

/** `verb` is the move that a click on one of these cards makes, where that is legal. */
export function Row({ cards, verb, ...rest }: Props & { cards: CardView[]; verb: string }) {
  const top = cards.findIndex((card) => !card.hidden);
  return (
    <ul class="row">
      {cards.map((card, index) => (
        <Slot
          key={card.visible.number}
          card={card}
          isBeneath={index > top}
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
}

function Slot({ card, move, isBeneath, view, controls }: SlotProps) {
  const say = useSay();
  const { visible, hidden } = card;
  const pickUp = () => controls.pickUp(card);
  if (hidden) {
    const label = say('screenReread', { card: `${visible.number}, ${hidden.title}` });
    const isNew = !view.over && view.justRead.some((one) => one.visible.number === visible.number);
    return (
      <li class={isNew && visible.kind !== 'person' ? 'slot new' : 'slot'}>
        <button type="button" class="bare" aria-label={label} onClick={pickUp}>
          <CardThumb visible={visible} hidden={hidden} />
        </button>
      </li>
    );
  }

  const legal = view.moves.includes(move);
  const described = { card: describeSide(visible, say) };
  const look = say('screenLookAt', described);
  return (
    <li class={legal ? 'slot' : `slot shut${isBeneath ? ' tucked' : ''}`}>
      <button
        type="button"
        class="bare"
        aria-label={legal ? say('screenRead', described) : look}
        onClick={legal ? () => controls.play(move) : pickUp}
      >
        <CardBack side={visible} />
      </button>
      {legal && visible.image && (
        <button type="button" class="magnify" aria-label={look} onClick={pickUp}>
          <Icon name="search" />
        </button>
      )}
    </li>
  );
}
