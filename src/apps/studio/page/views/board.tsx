import type { Case, Location } from '../../../../model/bundle.js';
import { indexOf } from '../../../../model/cards.js';
import { visibleSide } from '../../../../runtime/faces.js';
import { CardBack } from '../../../player/parts/card.js';
import { useDesk } from '../desk.js';
import { Page } from '../parts.js';
import { linkToCard } from '../route.js';
import { Openers } from './timetable.js';

/** The side that lies up, the other sides, then whatever lies on none of them. */
function sidesOf(kase: Case): { name: string; districts: (string | undefined)[] }[] {
  const onBoard = new Set<string | undefined>(kase.board.flatMap((side) => side.districts));
  const others = [...new Set(kase.locations.map(({ district }) => district))].filter(
    (one) => !onBoard.has(one),
  );
  const name = kase.board.length > 0 ? 'Beside the board' : 'Districts';
  const sides = kase.board.toSorted((a, b) => Number(b.name === kase.side) - Number(a.name === kase.side));
  return others.length > 0 ? [...sides, { name, districts: others }] : sides;
}

export function Board() {
  const { kase } = useDesk();
  return (
    <Page
      title="Board"
      about="Every location of the case in its district, with its cards as players find them."
    >
      {sidesOf(kase).map(({ name, districts }) => (
        <section class="board-side" aria-label={name}>
          <h3>
            {name} {name === kase.side && <span class="badge">up at the start</span>}
          </h3>
          <div class="districts">
            {districts.map((district) => (
              <District
                name={district}
                locations={kase.locations.filter((one) => one.district === district)}
              />
            ))}
          </div>
        </section>
      ))}
    </Page>
  );
}

function District({ name, locations }: { name: string | undefined; locations: Location[] }) {
  const { kase } = useDesk();
  return (
    <div class="district">
      <p class="district-name">{name ?? 'No district'}</p>
      {locations.length === 0 && <p class="hint">Not used in this case</p>}
      <div class="piles">
        {locations.map((location) => (
          <div class="pile">
            <h4>{location.title}</h4>
            <ul class="row">
              {location.cards.map((id) => (
                <li class="slot">
                  <a class="bare" href={linkToCard(id)} title={indexOf(kase).card(id).title}>
                    <CardBack side={visibleSide(kase, indexOf(kase).card(id))} />
                  </a>
                </li>
              ))}
            </ul>
            <Openers location={location} />
          </div>
        ))}
      </div>
    </div>
  );
}
