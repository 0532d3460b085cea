// Gives every deck, location, card and fact of a case its name.
import type { Deck, Location } from '../../model/bundle.js';
import { type Findings, quote } from '../../parse/findings.js';
import { compatible, composed, fold, idFor, unwrap } from '../../parse/names.js';
import { textAt, whereIs } from '../../parse/source.js';
import type { Mapping, Scalar } from '../../parse/yaml/value.js';
import { type Board, districtReader } from '../lower/board.js';
import type { Draft } from '../lower/cards/drafts.js';
import {
  entriesIn,
  isUnsure,
  mappingIn,
  mappingsIn,
  placeOfKey,
  present,
  scalarIn,
  scalarsIn,
  stringIn,
} from '../schema/fields.js';
import { type NamedAs, type Names, placeOfName, RESERVED, referenceIn } from './names.js';

/** The id that a designer gives to something. Undefined after an error. */
export function readId(typed: Scalar, findings: Findings): string | undefined {
  const { name } = unwrap(typed.text);
  const id = idFor(name);
  if (id !== undefined) return id;
  findings.report(
    'bad-name',
    typed,
    `${quote(name)} cannot be a name: it would be read as a number or a keyword.`,
    {
      hint: 'Use a name with a word in it, other than and, or, not, of and null.',
    },
  );
  findings.skip(typed);
  return undefined;
}

export function placeOfId(typed: Scalar) {
  return placeOfName(referenceIn(typed));
}

export function declareLocations(
  settings: Mapping,
  board: Board,
  names: Names,
  findings: Findings,
): Location[] {
  const readDistrict = districtReader(board, findings);
  return entriesIn(settings, 'locations').flatMap(({ key, value }) => {
    const id = readId(key, findings);
    if (id === undefined) return [];
    const keys = value.type === 'mapping' ? value : undefined;
    const title = stringIn(keys, 'title') ?? composed(unwrap(key.text).name);
    const district = scalarIn(keys, 'district');
    names.declare({ type: 'location', id, at: placeOfId(key), explicit: true, title });
    if (fold(title) !== id) names.titles.set(fold(title), [id]);
    return present({ id, title, district: district && readDistrict(district), cards: [] });
  });
}

export function declareDecks(settings: Mapping, drafts: Draft[], names: Names, findings: Findings): Deck[] {
  const decks = new Map<number, Deck>();
  for (const draft of drafts) {
    const number = draft.deck;
    if (number === undefined || decks.has(number)) continue;
    decks.set(number, { number, cards: [] });
    const at = placeOfKey(draft.keys, draft.pin ? 'number' : 'deck');
    names.decks.set(number, { type: 'deck', id: String(number), at, explicit: false, number });
  }
  const described = new Map<number, Scalar>();
  for (const { key, value } of entriesIn(settings, 'decks')) {
    if (value.type === 'broken') continue;
    const number = readDeckNumber(key, described, findings);
    const keys = value.type === 'mapping' ? value : undefined;
    if (number === undefined || !decks.has(number)) {
      if (number !== undefined && !names.numbersUnsure) {
        findings.report('ignored-key', key, `No card lies in deck ${number}.`, {
          hint: `Give a card "deck: ${number}", or remove this.`,
        });
      } else findings.skip(value);
      continue;
    }
    const typed = scalarIn(keys, 'id');
    const id = typed && readId(typed, findings);
    decks.set(number, present({ number, id, title: stringIn(keys, 'title'), cards: [] }));
    if (!typed || !id) continue;
    const named = { type: 'deck', id, at: placeOfId(typed), explicit: true, number } as const;
    names.declare(named);
    names.decks.set(number, named);
  }
  return [...decks.values()].sort((a, b) => a.number - b.number);
}

function readDeckNumber(key: Scalar, described: Map<number, Scalar>, findings: Findings): number | undefined {
  const digits = compatible(unwrap(key.text).name);
  const first = described.get(Number(digits));
  if (!/^\d{1,6}$/.test(digits)) {
    findings.report('bad-value', key, `Decks go by number, and ${quote(key.text)} is not one.`, {
      hint: 'Write the number here, and the name under it as "id".',
    });
    findings.skip(key);
  } else if (first) {
    findings.report(
      'repeated-key',
      key,
      `Deck ${Number(digits)} is repeated: it is also at ${whereIs(first)}.`,
      {
        hint: 'Keep one of them.',
        related: { at: first, message: 'It is first written here.' },
      },
    );
  } else {
    described.set(Number(digits), key);
    return Number(digits);
  }
  return undefined;
}

/** Call it after the locations and decks are declared: a card's title gives way to their names. */
export function declareCards(drafts: Draft[], names: Names, findings: Findings): void {
  const untitled = drafts.filter((draft) => !draft.keys.entries.has('id'));
  const stems = new Map(untitled.map((draft) => [draft, idFor(draft.title) ?? 'card']));
  const bearers = new Map<string, number>();
  for (const stem of stems.values()) bearers.set(stem, (bearers.get(stem) ?? 0) + 1);
  const counted = new Map<string, number>();
  for (const draft of drafts) {
    const typed = scalarIn(draft.keys, 'id');
    const stem = stems.get(draft);
    if (stem === undefined) draft.id = (typed && readId(typed, findings)) ?? '';
    else if (bearers.get(stem) === 1 && !isPlaceName(stem, names)) draft.id = stem;
    else {
      counted.set(stem, (counted.get(stem) ?? 0) + 1);
      draft.id = `${stem}-${counted.get(stem)}`;
    }
    const at = typed ? placeOfId(typed) : draft.written.title;
    declareCard(
      { type: 'card', id: draft.id, at, explicit: stem === undefined, card: draft },
      draft,
      names,
      findings,
    );
  }
}

function isPlaceName(id: string, names: Names): boolean {
  const type = names.byId.get(id)?.type;
  return type === 'location' || type === 'deck';
}

function declareCard(named: NamedAs<'card'>, draft: Draft, names: Names, findings: Findings): void {
  if (draft.pin && !names.pins.has(draft.pin.pile + draft.pin.place))
    names.pins.set(draft.pin.pile + draft.pin.place, named);
  const mayHaveLostId = !named.explicit && isUnsure(draft.keys, 'id');
  if (draft.id === '' || names.byId.has(draft.id) || mayHaveLostId) findings.unread.push(draft.title);
  if (draft.id === '' || mayHaveLostId) return;
  names.declare(named);
  const title = fold(draft.title);
  if (title === draft.id) return;
  if (!names.titles.has(title)) names.titles.set(title, []);
  names.titles.get(title)?.push(draft.id);
}

/** Declares the facts that a card or `start` teaches, in its branches too. */
export function declareFacts(script: Mapping | undefined, names: Names, findings: Findings): void {
  const branches = mappingsIn(script, 'branches').flatMap((branch) => [branch, mappingIn(branch, 'else')]);
  for (const typed of [script, ...branches].flatMap((effects) => scalarsIn(effects, 'learn'))) {
    const id = readId(typed, findings);
    if (id === undefined) continue;
    warnOfSeveral(typed, id, findings);
    const known = names.byId.get(id);
    if (known?.type === 'fact' || RESERVED.test(compatible(typed.text))) {
      if (!known) findings.skip(typed);
    } else if (!known || !names.isDisputed(id))
      names.declare({ type: 'fact', id, at: placeOfId(typed), explicit: true });
  }
}

/** Any words make a fact, so `learn: a, b` would quietly declare the one fact `a-b`. */
function warnOfSeveral(typed: Scalar, id: string, findings: Findings): void {
  if (!typed.plain || !/[,;，、\n]|\sand\s|\s-\S|\]\]\s*\[\[/.test(textAt(typed))) return;
  findings.report('doubtful-name', typed, `This is one fact, named ${quote(id)}.`, {
    hint: 'For several facts, write a list: [a, b]. If it is one, write it with hyphens.',
  });
}
