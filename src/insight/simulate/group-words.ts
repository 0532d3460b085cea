// A real group's game, and a move that lost the solution, in words that the terminal and the studio share.
import { cardOfMove, countOf, listOf, nameOf } from '../../check/phrases.js';
import type { Case } from '../../model/bundle.js';
import type { GroupResult } from './playtests.js';

export function describeMove(kase: Case, { move, hour }: { move: string; hour: string | null }): string {
  if (hour !== null) return `wait, at ${hour}`;
  const card = cardOfMove(kase, move);
  return card ? `${move.split(' ')[0]} ${nameOf(kase, card)}` : move;
}

/** Sentences, such as "Lost the solution at move 3, read The gangplank (3.2): a soft-lock." */
export function describeGroup(kase: Case, group: GroupResult): string[] {
  const { status, misfit, solved, players, seconds, points } = group;
  const time = seconds === null ? [] : [countOf(Math.max(1, Math.round(seconds / 60)), 'minute')];
  const score = points ? [`scored ${listOf(points.map(String))}`] : [];
  return [
    `${[countOf(players, 'player'), ...time, ...score].join(', ')}.`,
    ...(solved ? ['Had all the evidence.'] : []),
    ...describeLoss(kase, group),
    ...(status === 'unfinished' ? ['Stopped before the end of the investigation.'] : []),
    ...(misfit
      ? [`From move ${misfit.index + 1}, "${misfit.move}", it no longer fits the case. ${misfit.message}`]
      : []),
  ];
}

function describeLoss(kase: Case, { lost }: GroupResult): string[] {
  if (lost === null) return [];
  if (lost === 'before') return ['Could never solve it, with the facts that it carried in.'];
  if (lost === 'undecided') return ['Where it lost the solution is undecided.'];
  return [
    `Lost the solution at move ${lost.index + 1}, ${describeMove(kase, lost)}${lost.isSoftLock ? ': a soft-lock' : ''}.`,
  ];
}
