import type { CaseSummary } from '../../../check/report.js';
import type { Case, Inline } from '../../../model/bundle.js';
import { indexOf } from '../../../model/cards.js';
import { logicOf, parOfMove } from '../../../model/logic/index.js';
import { say, sayInline } from '../../../model/words.js';
import { startGame, step } from '../../../runtime/game.js';
import type { State } from '../../../runtime/state.js';
import { type Cell, listing, numberAndTitle, oneBelowAnother, paragraph, type Section } from './parts.js';

export type Proof = Pick<CaseSummary, 'par' | 'play'>;

export function parSection(kase: Case, { par, play }: Proof): Section {
  const heading = say(kase, 'solutionPar');
  if (!play) return { heading, parts: [paragraph(say(kase, 'solutionNoPlay'))] };
  const claim =
    typeof par === 'number' ? say(kase, 'solutionParIs', { par }) : say(kase, 'solutionParUndecided');
  const moves = listing(
    kase,
    { solutionHour: 2, solutionMove: 7, solutionAlsoRead: 6, solutionPaid: 2 },
    rowsOf(kase, play),
  );
  return { heading, parts: [paragraph(claim), ...moves] };
}

/** The play goes through the rules again, so that the sheet shows what really happens on the table. */
function rowsOf(kase: Case, play: string[]): Cell[][] {
  let state = startGame(kase);
  let paid = 0;
  const rows = [[hourOf(kase, state), say(kase, 'solutionSetUp'), alsoRead(kase, state, 0), '']];
  for (const move of play) {
    const next = step(kase, state, move);
    if (!next.ok) throw new Error(`The rules refuse "${move}" in the par play.`);
    const [verb, id] = move.split(' ');
    const card = id === undefined ? undefined : indexOf(kase).card(id);
    const price = parOfMove(logicOf(kase), move);
    paid += price;
    const words = card
      ? sayInline(kase, verb === 'read' ? 'solutionRead' : 'solutionChoose', { card: numberAndTitle(card) })
      : say(kase, verb === 'wait' ? 'solutionWait' : 'solutionFinish');
    const others = alsoRead(kase, next.state, state.read.length + (card ? 1 : 0));
    rows.push([hourOf(kase, next.state), words, others, price > 0 ? String(paid) : '']);
    state = next.state;
  }
  return rows;
}

function hourOf(kase: Case, { hour }: State): string {
  return kase.hours[hour ?? -1] ?? '';
}

function alsoRead(kase: Case, state: State, known: number): Inline[] {
  const cards = state.read.slice(known).map((id) => indexOf(kase).card(id));
  return oneBelowAnother(cards.filter((card) => card.kind !== 'person').map(numberAndTitle));
}
