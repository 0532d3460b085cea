// Every name in the case beside what players see in its place.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../../../model/bundle.js';
import { byNumber, isLookUp } from '../../../../model/cards.js';
import { logicOf, teachersOf } from '../../../../model/logic/index.js';
import { kindName } from '../../../player/parts/card.js';
import { useSay } from '../../../player/parts/setting.js';
import { type Desk, useDesk } from '../desk.js';
import { NameLink, NameList, Page, SourceLink, SubjectLink, VerdictBadge } from '../parts.js';
import { linkToCard } from '../route.js';
import { isFound } from '../search.js';
import { Term } from '../terms.js';

interface Row {
  /** What the search looks through. */
  words: (string | number | undefined)[];
  cells: ComponentChildren[];
}

const CARD_COLUMNS = ['Number', 'Title', 'Name', 'Kind', 'Cost', 'Par', 'Verdict', 'Source'];

export function Names() {
  const desk = useDesk();
  const say = useSay();
  const { kase } = desk;
  const [search, setSearch] = useState('');
  const rowsOf = (cards: Card[]) => cards.map((card) => cardRow(card, kindName(card, say), desk));
  const tools = (
    <input
      type="search"
      aria-label="Search the names"
      placeholder="Search"
      onInput={(event) => setSearch(event.currentTarget.value)}
    />
  );
  return (
    <Page title="Names" about="What you call each thing in your files, and what players see." tools={tools}>
      <Listing
        title="Cards"
        columns={CARD_COLUMNS}
        rows={rowsOf(kase.cards.toSorted(byNumber))}
        search={search}
      />
      <Listing
        title="Facts"
        columns={['Name', 'Mark', 'Learned from']}
        rows={factRows(desk)}
        search={search}
      />
      <Listing
        title="Tokens"
        columns={['Name', 'Title', 'At the start', 'Supply']}
        rows={tokenRows(desk)}
        search={search}
      />
      <Listing title="Look-ups" columns={['Card', 'Found by']} rows={lookUpRows(desk)} search={search} />
      <Listing
        title="Decks and locations"
        columns={['Name', 'Title', 'Players see', 'Cards']}
        rows={pileRows(desk)}
        search={search}
      />
      <Listing
        title="Persons of earlier cases"
        columns={CARD_COLUMNS.slice(0, 3)}
        rows={rowsOf(kase.earlierPersons)}
        search={search}
      />
    </Page>
  );
}

function cardRow({ id, number, title, cost, pay = [] }: Card, kind: string, { verdicts, places }: Desk): Row {
  const verdict = verdicts.get(id);
  const place = places.get(id);
  return {
    words: [id, number, title, kind],
    cells: [
      <span class="number">{number}</span>,
      <a class="name" href={linkToCard(id)}>
        {title}
      </a>,
      <code>{id}</code>,
      kind,
      [cost || [], pay.map(({ token, count }) => `${count} ${token}`)].flat().join(', '),
      <span class="proved">{verdict?.par}</span>,
      <span class="proved">
        <VerdictBadge verdict={verdict} />
      </span>,
      place && <SourceLink span={place} />,
    ],
  };
}

function factRows({ kase }: Desk): Row[] {
  return kase.facts.map(({ id, mark, packMark }) => {
    const teachers = [...new Set(teachersOf(logicOf(kase), id).map(({ owner }) => owner))];
    const atStart = teachers.includes(undefined);
    return {
      words: [id, mark && `mark ${mark}`],
      cells: [
        <NameLink name={id} />,
        packMark ?? mark,
        [
          atStart && 'The start',
          logicOf(kase).carry.includes(id) && <span class="badge">carried between cases</span>,
          <NameList names={teachers.flatMap((card) => card?.id ?? [])} />,
        ],
      ],
    };
  });
}

function tokenRows({ kase: { tokens = [] } }: Desk): Row[] {
  return tokens.map(({ id, title, start, supply }) => ({
    words: [id, title],
    cells: [<code>{id}</code>, <SubjectLink subject={`token:${id}`} />, start, supply],
  }));
}

function lookUpRows({ kase }: Desk): Row[] {
  return kase.cards.filter(isLookUp).map(({ id, title, code = [], combine = [] }) => ({
    words: [id, title, ...code, ...combine],
    cells: [<NameLink name={id} />, [code.join(', '), <NameList names={combine} />]],
  }));
}

function pileRows({ kase }: Desk): Row[] {
  const piles = [
    ...kase.decks.map((deck) => ({
      ...deck,
      id: deck.id ?? String(deck.number),
      seen: `Deck ${deck.number}`,
    })),
    ...kase.locations.map((one) => ({ ...one, seen: [one.title, one.district].filter(Boolean).join(', ') })),
  ];
  return piles.map(({ id, title, seen, cards }) => ({
    words: [id, title, seen],
    cells: [<code>{id}</code>, title, seen, cards.length],
  }));
}

function Listing({
  title,
  columns,
  rows,
  search,
}: {
  title: string;
  columns: string[];
  rows: Row[];
  search: string;
}) {
  const found = rows.filter(({ words }) => isFound(search, words));
  if (rows.length === 0) return null;
  return (
    <section class="listing">
      <h3>
        {title}{' '}
        <span class="hint">
          {found.length === rows.length ? rows.length : `${found.length} of ${rows.length}`}
        </span>
      </h3>
      <div class="sheet" hidden={found.length === 0}>
        <table aria-label={title}>
          <thead>
            <tr>
              {columns.map((column) => (
                <th scope="col">{column === 'Par' ? <Term of="par">Par</Term> : column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {found.map(({ cells }) => (
              <tr>
                {columns.map((_, index) => (
                  <td>{cells[index]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
