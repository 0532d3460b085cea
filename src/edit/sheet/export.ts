import type { Compiled, Sources } from '../../compile/compiled.js';
import { wordsIn } from '../../model/word-count.js';
import type { CaseAnalysis } from '../../prove/verdict.js';
import { COLUMNS, KEY_COLUMNS } from './columns.js';
import { type CardRow, type Cells, cardRows, refOf } from './rows.js';

type CardVerdict = CaseAnalysis['cards'][number];

/** These have a column even while no card uses them, since a co-author is likely to. */
const USUAL_KEYS = ['kind', 'deck', 'cost', 'requires', 'learn', 'open', 'take', 'discard', 'front'];

/** The header, then a row for each written card. */
export function sheetOf(sources: Sources, compiled: Compiled, analyses: CaseAnalysis[]): string[][] {
  const verdicts = new Map(
    analyses.flatMap(({ id, cards }) => cards.map((card) => [`${id}/${card.id}`, card])),
  );
  const rows = cardRows(sources, compiled).map((row) =>
    allCells(row, verdicts.get(`${row.kase.id}/${row.card.id}`)),
  );
  const unused = KEY_COLUMNS.map(({ name }) => name).filter(
    (name) => !USUAL_KEYS.includes(name) && rows.every((cells) => !cells[name]),
  );
  if (compiled.cases.length === 1) unused.push('case');
  const columns = COLUMNS.filter((name) => !unused.includes(name));
  return [columns, ...rows.map((cells) => columns.map((name) => cells[name] ?? ''))];
}

function allCells(row: CardRow, verdict: CardVerdict | undefined): Cells {
  const { kase, card, path, cells } = row;
  return {
    ...cells,
    case: kase.id,
    number: card.number,
    par: String(verdict?.par ?? ''),
    verdict: verdictInWords(verdict),
    words: String(wordsIn(card.text)),
    file: path,
    ref: refOf(row),
  };
}

function verdictInWords(verdict: CardVerdict | undefined): string {
  if (verdict?.reachable === undefined) return '';
  if (verdict.reachable !== true) return verdict.reachable === false ? 'unreachable' : 'undecided';
  const locks = verdict.softLocks?.map(({ by }) => by) ?? [];
  if (locks.length > 0) return `soft-locked by ${locks.join(', ')}`;
  return verdict.softLocksComplete === false ? 'reachable; soft-locks undecided' : 'reachable';
}
