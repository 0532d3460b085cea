// The board with its sides and districts, and the locations that lie on it.
import type { Side } from '../../model/bundle.js';
import { type Findings, listed, quote } from '../../parse/findings.js';
import { composed, fold, unwrap } from '../../parse/names.js';
import { didYouMean, nearest } from '../../parse/nearest.js';
import { whereIs } from '../../parse/source.js';
import type { Mapping, Scalar } from '../../parse/yaml/value.js';
import { entriesIn, isUnsure, mappingIn, scalarIn, scalarsIn } from '../schema/fields.js';

export interface Board {
  sides: Side[];
  /** An error hides some of it. */
  unsure: boolean;
}

/** A side, district, hour, junction or exit, as it is shown. */
export function labelOf(typed: Scalar): string {
  return composed(unwrap(typed.text).name).replace(/\s+/g, ' ');
}

/** What two spellings of one label have in common. */
export function keyOf(label: string): string {
  return fold(label) || label;
}

/** Notes a label in a set where each may stand once. False if it is there already. */
export function addOnce(seen: Map<string, Scalar>, typed: Scalar, what: string, findings: Findings): boolean {
  const first = seen.get(keyOf(labelOf(typed)));
  if (!first) {
    seen.set(keyOf(labelOf(typed)), typed);
    return true;
  }
  findings.report(
    'duplicate-name',
    typed,
    `The ${what} ${quote(typed.text)} is there twice: also at ${whereIs(first)}.`,
    {
      hint: 'Remove or rename one of them.',
      related: { at: first, message: 'It is first written here.' },
    },
  );
  return false;
}

export function readBoard(settings: Mapping, findings: Findings): Board {
  const names = new Map<string, Scalar>();
  const sides = entriesIn(settings, 'board').map(({ key }) => {
    addOnce(names, key, 'side', findings);
    const seen = new Map<string, Scalar>();
    const districts = scalarsIn(mappingIn(settings, 'board'), key.text);
    return {
      name: labelOf(key),
      districts: districts.filter((one) => addOnce(seen, one, 'district', findings)).map(labelOf),
    };
  });
  return { sides, unsure: isUnsure(settings, 'board') };
}

/** The board of a case, which is its pack's if that has one. */
export function chooseBoard(settings: Mapping, packs: Board | undefined, findings: Findings): Board {
  const own = readBoard(settings, findings);
  if (!packs || packs.sides.length === 0) return { ...own, unsure: own.unsure || Boolean(packs?.unsure) };
  const written = settings.entries.get('board');
  if (written) {
    findings.report(
      'ignored-key',
      written.key,
      "A case in a pack uses the pack's board, so this one is ignored.",
      {
        hint: 'Remove it, and add any missing districts to pack.yaml.',
      },
    );
  }
  return packs;
}

export function readSide(settings: Mapping, board: Board, findings: Findings): string | undefined {
  const names = board.sides.map((side) => side.name);
  const typed = scalarIn(settings, 'side');
  return typed ? findOnBoard(typed, 'side', names, board, findings) : names[0];
}

/** Returns a reader that gives each district one spelling: the board's, or without a board the first. */
export function districtReader(board: Board, findings: Findings): (typed: Scalar) => string | undefined {
  const onBoard = board.sides.flatMap((side) => side.districts);
  const spellings = new Map<string, string>();
  return (typed) => {
    if (board.sides.length > 0) return findOnBoard(typed, 'district', onBoard, board, findings);
    const label = labelOf(typed);
    if (!spellings.has(keyOf(label))) spellings.set(keyOf(label), label);
    return spellings.get(keyOf(label));
  };
}

function findOnBoard(
  typed: Scalar,
  what: string,
  names: string[],
  board: Board,
  findings: Findings,
): string | undefined {
  const label = labelOf(typed);
  const found = names.find((name) => keyOf(name) === keyOf(label));
  if (found !== undefined || board.unsure) return found;
  const otherwise =
    names.length > 0 ? `Its ${what}s are ${listed(names)}.` : `Add the ${what} under "board".`;
  findings.report(
    'unknown-name',
    typed,
    `The board has no ${what} ${quote(label)}.`,
    didYouMean(nearest(label, names), otherwise),
  );
  return undefined;
}
