// The locations of a clock case by hour: which card lies where and when, and what it brings.
import { describeCount } from '../../../../insight/links.js';
import type { Card, Case, Location } from '../../../../model/bundle.js';
import { indexOf, shownHours } from '../../../../model/cards.js';
import { writeCondition } from '../../../../model/conditions.js';
import { groupBy } from '../../../player/parts/group.js';
import { Icon } from '../../../player/parts/icon.js';
import { useDesk } from '../desk.js';
import { openersOf, targetName, yieldOf } from '../gains.js';
import { NameLink, Page } from '../parts.js';
import { linkToCard } from '../route.js';
import { Term } from '../terms.js';

export function Timetable() {
  const { kase } = useDesk();
  const legend = (
    <ul class="tags" aria-label="Legend">
      <li class="tag opens">→ opens</li>
      <li class="tag takes">▣ takes</li>
      <li class="tag teaches">+ teaches</li>
      <li class="tag discs">● {kase.tokens ? 'discs and tokens' : 'discs'}</li>
      <li class="tag choices">? choice</li>
      <li class="tag evidence">◆ evidence</li>
      <li class="tag">
        <Term of="par route">par route</Term>
      </li>
    </ul>
  );
  return (
    <Page
      title="Timetable"
      about="What each visit can bring, with the cards that it hands over, on any branch or choice."
      tools={legend}
    >
      <div class="sheet">
        <table class="timetable" style={{ '--hours': kase.hours.length }}>
          <thead>
            <tr>
              <th scope="col">Location</th>
              {shownHours(kase).map((hour) => (
                <th scope="col">{hour}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            <Rows cards={kase.cards.filter((card) => card.kind === 'news')} />
          </tbody>
          {[...groupBy(kase.locations, (location) => location.district)].map(([district, locations]) => (
            <tbody>
              <tr>
                <th scope="rowgroup" colSpan={kase.hours.length + 1}>
                  {district ?? 'No district'}
                </th>
              </tr>
              {locations.map((location) => (
                <Rows location={location} cards={location.cards.map((id) => indexOf(kase).card(id))} />
              ))}
            </tbody>
          ))}
        </table>
      </div>
    </Page>
  );
}

/** Cards whose hours overlap cannot share a row. */
function inLanes(cards: Card[]): Card[][] {
  const lanes: Card[][] = [[]];
  const timed = cards.filter((card) => card.time);
  for (const card of timed.sort((a, b) => (a.time?.from ?? 0) - (b.time?.from ?? 0))) {
    const free = lanes.find((lane) => (lane.at(-1)?.time?.to ?? -1) < (card.time?.from ?? 0));
    if (free) free.push(card);
    else lanes.push([card]);
  }
  return lanes;
}

/** Without a location, the rows of the news. */
function Rows({ location, cards }: { location?: Location; cards: Card[] }) {
  const { kase } = useDesk();
  const lanes = inLanes(cards);
  const cell = (lane: Card[], hour: number) => {
    const card = lane.find(({ time }) => time && time.from <= hour && hour <= time.to);
    if (!card?.time) return <td />;
    if (card.time.from < hour) return null;
    return (
      <td colSpan={card.time.to - hour + 1}>
        <Visit card={card} />
      </td>
    );
  };
  return (
    <>
      {lanes.map((lane, index) => (
        <tr>
          {index === 0 && (
            <th scope="row" rowSpan={lanes.length}>
              {location?.title ?? 'News'}
              {location && <Openers location={location} />}
            </th>
          )}
          {kase.hours.map((_, hour) => cell(lane, hour))}
        </tr>
      ))}
    </>
  );
}

export function Openers({ location }: { location: Location }) {
  const { atStart, cards } = openersOf(useDesk().kase, location.id);
  if (atStart) return <p class="hint">Open from the start</p>;
  if (cards.length === 0) return <p class="hint">Nothing opens it</p>;
  return (
    <p class="hint">Opened by {cards.map((id, index) => [index > 0 && ', ', <NameLink name={id} />])}</p>
  );
}

function Visit({ card }: { card: Card }) {
  const { kase, verdicts, summary } = useDesk();
  const unreachable = verdicts.get(card.id)?.reachable === false;
  const onPar = summary?.play?.includes(`read ${card.id}`);
  return (
    <a
      class={`visit${unreachable ? ' unreachable' : ''}${onPar ? ' on-par' : ''}`}
      href={linkToCard(card.id)}
    >
      <span class="visit-head">
        <span class="visit-title">{card.title}</span>
        <span class="number">{card.number}</span>
        {onPar && <span class="badge">par route</span>}
        {unreachable && <span class="badge error">unreachable</span>}
      </span>
      {card.requires && (
        <span class="hint">
          <Icon name="lock" /> {writeCondition(card.requires, kase.hours)}
        </span>
      )}
      <Tags kase={kase} card={card} />
    </a>
  );
}

function Tags({ kase, card }: { kase: Case; card: Card }) {
  const { opens, takes, teaches, counts, choices, evidence } = yieldOf(kase, card);
  const isPlain = (name: string) => !evidence.includes(name);
  const tags: [kind: string, texts: string[]][] = [
    ['opens', opens.map((target) => `→ ${targetName(kase, target)}`)],
    ['takes', takes.filter(isPlain).map((id) => `▣ ${titleOf(kase, id)}`)],
    ['teaches', teaches.filter(isPlain).map((id) => `+ ${titleOf(kase, id)}`)],
    ['discs', counts.map((count) => `● ${describeCount(count)}`)],
    ['choices', choices.map((options) => `? ${options.map((id) => titleOf(kase, id)).join(' / ')}`)],
    ['evidence', evidence.map((name) => `◆ ${titleOf(kase, name)}`)],
  ];
  return (
    <span class="tags">
      {tags.map(([kind, texts]) =>
        [...new Set(texts)].map((text) => (
          <span class={`tag ${kind}`} title={text}>
            {text}
          </span>
        )),
      )}
    </span>
  );
}

/** A fact has no title but its name. */
function titleOf(kase: Case, name: string): string {
  return indexOf(kase).find(name)?.title ?? name;
}
