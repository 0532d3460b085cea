// Fits the look of the pack, and then that of the case, to one case's cards and board.
import type { Card, CardLook, Look, Side } from '../../../model/bundle.js';
import { overlaid } from '../../../model/look.js';
import { say } from '../../../model/words.js';
import { quote } from '../../../parse/findings.js';
import { fold } from '../../../parse/names.js';
import { didYouMean, nearest } from '../../../parse/nearest.js';
import { referenceIn } from '../../names/names.js';
import { mappingIn, present } from '../../schema/fields.js';
import { type Board, keyOf, labelOf } from '../board.js';
import type { Context } from '../context.js';
import type { Finder } from './fonts.js';
import { type NamedPicture, readCardLook, readWrittenLook, type WrittenLook } from './keys.js';

type Around = Pick<Finder, 'files' | 'pictures'> & { pack?: { look?: WrittenLook } };

/** Gives each card what sets it apart, from its kind, its location and its own key, and gives the rest. */
export function dressCards(cards: Card[], context: Context, around: Around, board: Board): Look | undefined {
  const { settings, path, drafts, findings } = context;
  const finder = { files: around.files, pictures: around.pictures, findings, path };
  const keys = mappingIn(settings, 'look');
  const [packs, own] = [around.pack?.look, keys && readWrittenLook(keys, finder)];
  const backs = locationBacks(packs, own, context);
  for (const [index, card] of cards.entries()) {
    const draft = drafts[index];
    const cardKeys = mappingIn(draft?.keys, 'look');
    const layers = [
      packs?.kinds[card.kind],
      own?.kinds[card.kind],
      backs.get(card.location ?? ''),
      draft && cardKeys && readCardLook(cardKeys, { ...finder, path: draft.path }),
    ];
    if (layers.some(Boolean)) card.look = layers.reduce(overlaid);
  }
  if (!packs && !own) return undefined;
  const [under, over] = [packs?.look, own?.look];
  return present({
    ...overlaid(under, over),
    fonts: (under?.fonts || over?.fonts) && { ...under?.fonts, ...over?.fonts },
    sizes: (under?.sizes || over?.sizes) && { ...under?.sizes, ...over?.sizes },
    board: boardPictures([...(packs?.board ?? []), ...(own?.board ?? [])], board, context),
    draft: draftMark(over?.draft ?? under?.draft, context),
  });
}

/** A pack may have art for locations that only some of its cases use. */
function locationBacks(packs: WrittenLook | undefined, own: WrittenLook | undefined, { names }: Context) {
  const backs = new Map<string, CardLook>();
  for (const { key, src } of packs?.locations ?? []) backs.set(fold(key.text), { back: src });
  for (const { key, src } of own?.locations ?? []) {
    const location = names.find(referenceIn(key), 'location', ['location']);
    if (location) backs.set(location.id, { back: src });
  }
  return backs;
}

function boardPictures(pictures: NamedPicture[], board: Board, context: Context): Look['board'] {
  if (pictures.length === 0) return undefined;
  const onSide = ({ name, districts }: Side) => [name, ...districts];
  const names = [
    ...board.sides.flatMap(onSide),
    ...context.locations.flatMap(({ district }) => district ?? []),
  ];
  const entries = pictures.flatMap(({ key, src }) => {
    const name = names.find((other) => keyOf(other) === keyOf(labelOf(key)));
    if (name === undefined && !board.unsure) {
      const advice = didYouMean(nearest(key.text, names), 'Name a side or district from "board".');
      context.findings.report(
        'bad-value',
        key,
        `The board has no side or district ${quote(key.text)}.`,
        advice,
      );
    }
    return name === undefined ? [] : [[name, src]];
  });
  return Object.fromEntries(entries);
}

function draftMark(typed: string | undefined, context: Context): string | undefined {
  if (typed === undefined || /^(false|no|off|none)$/i.test(typed)) return undefined;
  return /^(true|yes|on)$/i.test(typed) ? say(context, 'draftMark') : typed;
}
