// The cards on the table, laid out by district and location, by deck, or by kind.

import type { Case } from '../../../model/bundle.js';
import { byNumber } from '../../../model/cards.js';
import type { CardView, PlayerView } from '../../../runtime/view.js';
import { groupBy } from '../parts/group.js';
import { Picture } from '../parts/picture.js';
import { useSay } from '../parts/setting.js';
import type { Controls } from './controls.js';
import { pileOf } from './happenings.js';
import { Row } from './row.js';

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
