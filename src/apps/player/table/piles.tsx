// The cards on the table, laid out by district and location, by deck, or by kind.

import type { Case } from '../../../model/bundle.js';
import { byNumber } from '../../../model/cards.js';
import type { CardView, PlayerView } from '../../../runtime/view.js';
import { CardBack, CardThumb, describeSide } from '../parts/card.js';
import { groupBy } from '../parts/group.js';
import { Icon } from '../parts/icon.js';
import { Picture } from '../parts/picture.js';
import { useSay } from '../parts/setting.js';
import type { Controls } from './controls.js';
import { pileOf } from './happenings.js';

interface Props {
  view: PlayerView;
  controls: Controls;
}

/** `news` holds the numbers of the face-down cards that the last move brought. */
export function Piles({ kase, news, view, controls }: Props & { kase: Case; news: string[] }) {
  const say = useSay();
  const cards = [...view.read, ...view.faceDown].sort((a, b) => byNumber(a.visible, b.visible));
  const onBoard = cards.filter((card) => card.visible.location);
  // A pack has many persons, who would push the clues out of sight.
  const isPerson = (card: CardView) => Number(card.visible.kind === 'person');
  const beside = cards.filter((card) => !card.visible.location).sort((a, b) => isPerson(a) - isPerson(b));
  const piles = (some: CardView[]) => (
    <div class="piles">
      {[...groupBy(some, ({ visible }) => pileOf(kase, visible) ?? say(visible.kind))].map(([name, pile]) => (
        <div class="pile" key={name}>
          <h3>{name}</h3>
          <Row cards={pile} verb="read" news={news} view={view} controls={controls} />
        </div>
      ))}
    </div>
  );

  return (
    <div class="layout">
      <h2>{say('screenTable')}</h2>
      {onBoard.length > 0 && (
        <div class="districts">
          {byDistrict(view, onBoard).map(([district, inDistrict]) => (
            <div class="district" key={district}>
              {district && <District name={district} kase={kase} />}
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
    </div>
  );
}

/** In the order of the board, as players would find them on the table. */
function byDistrict(view: PlayerView, cards: CardView[]): [string | undefined, CardView[]][] {
  const order: (string | undefined)[] = view.board.flatMap((side) => side.districts);
  const groups = [...groupBy(cards, (card) => card.visible.district)];
  return groups.sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
}

/** A district on the side of the board that did not lie up at the start says so. */
function District({ name, kase }: { name: string; kase: Case }) {
  const side = kase.board.find((one) => one.districts.includes(name))?.name;
  const pictures = new Map(Object.entries(kase.look?.board ?? {}));
  const art = pictures.get(name) ?? pictures.get(side ?? '');
  return (
    <>
      {art && <Picture kind="art" path={art} />}
      <p class="district-name">{side && side !== kase.side ? `${name} · ${side}` : name}</p>
    </>
  );
}

export function Choice(props: Props) {
  const say = useSay();
  return (
    <section class="panel task choice" aria-label={say('screenChoose')}>
      <h2>{say('screenChoose')}</h2>
      <Row cards={props.view.choice ?? []} verb="choose" {...props} />
    </section>
  );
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
        <button type="button" class="bare" aria-label={label} onClick={pickUp}>
          <CardThumb visible={visible} hidden={hidden} />
        </button>
      </li>
    );
  }

  const legal = view.moves.includes(move);
  const described = { card: describeSide(visible, say) };
  const look = say('screenLookAt', described);
  const classes = ['slot', legal ? 'open' : 'shut', !legal && isBeneath && 'tucked', isNew && 'new'];
  return (
    <li class={classes.filter(Boolean).join(' ')}>
      <button
        type="button"
        class="bare"
        aria-label={legal ? say('screenRead', described) : look}
        onClick={legal ? () => controls.play(move) : pickUp}
      >
        <CardBack side={visible} />
      </button>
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
