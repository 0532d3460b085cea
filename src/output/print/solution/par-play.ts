import type { Case, Inline } from '../../../model/bundle.js';
import { indexOf, isLookUp, shownHours } from '../../../model/cards.js';
import { logicOf, parOfMove } from '../../../model/logic/index.js';
import { say, sayInline } from '../../../model/words.js';
import { startGame, step } from '../../../runtime/game.js';
import type { State } from '../../../runtime/state.js';
import {
  type Cell,
  labelled,
  listing,
  numberAndTitle,
  oneBelowAnother,
  paragraph,
  type Section,
} from '../booklet.js';
import type { Proof } from '../order.js';
import { wayTo } from './look-ups.js';

export function parSection(kase: Case, { par, play, carried = [] }: Proof): Section {
  const heading = say(kase, 'solutionPar');
  if (!play) return { heading, parts: [paragraph(say(kase, 'solutionNoPlay'))] };
  const claim =
    typeof par === 'number' ? say(kase, 'solutionParIs', { par }) : say(kase, 'solutionParUndecided');
  const moves = listing(
    kase,
    { solutionHour: 2, solutionMove: 7, solutionAlsoRead: 6, solutionPaid: 2, sheetTokens: 3 },
    rowsOf(kase, play, carried),
  );
  const inherited = carried.length > 0 ? [labelled(kase, 'solutionCarried', [carried.join(', ')])] : [];
  return { heading, parts: [paragraph(claim), ...inherited, ...moves] };
}

/** The play goes through the rules again, so that the sheet shows what really happens on the table. */
function rowsOf(kase: Case, play: string[], carried: string[]): Cell[][] {
  let state = startGame(kase, carried);
  let paid = 0;
  const rows = [
    [hourOf(kase, state), say(kase, 'solutionSetUp'), alsoRead(kase, state, 0), '', tokensOf(kase, state)],
  ];
  for (const move of play) {
    const next = step(kase, state, move);
    if (!next.ok) throw new Error(`The rules refuse "${move}" in the par play.`);
    const [verb, id] = move.split(' ');
    const card = id === undefined ? undefined : indexOf(kase).card(id);
    const price = parOfMove(logicOf(kase), move);
    paid += price;
    const words = card
      ? sayInline(kase, verb === 'read' ? 'solutionRead' : 'solutionChoose', { card: numberAndTitle(card) })
      : [say(kase, verb === 'wait' ? 'solutionWait' : 'solutionFinish')];
    const way =
      card && verb === 'read' && isLookUp(card)
        ? [[`${say(kase, 'solutionLookUp')}: `, ...wayTo(kase, card)]]
        : [];
    const others = alsoRead(kase, next.state, state.read.length + (card ? 1 : 0));
    rows.push([
      hourOf(kase, next.state),
      oneBelowAnother([...way, words]),
      others,
      price > 0 ? String(paid) : '',
      tokensOf(kase, next.state),
    ]);
    state = next.state;
  }
  return rows;
}

function hourOf(kase: Case, { hour }: State): string {
  return shownHours(kase)[hour ?? -1] ?? '';
}

function tokensOf({ tokens = [] }: Case, state: State): Inline[] {
  return oneBelowAnother(tokens.map(({ id, title }) => [`${title}: ${state.tokens?.[id] ?? 0}`]));
}

function alsoRead(kase: Case, state: State, known: number): Inline[] {
  const cards = state.read.slice(known).map((id) => indexOf(kase).card(id));
  return oneBelowAnother(cards.filter((card) => card.kind !== 'person').map(numberAndTitle));
}
