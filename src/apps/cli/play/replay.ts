// `play --moves`: a file of moves, replayed to a transcript or to JSON.
import { relative } from 'node:path';
import { solves } from '../../../check/verdicts/solved-by.js';
import { type Diagnostic, diagnostic, type Span } from '../../../diagnostics/diagnostic.js';
import { forOneLine } from '../../../diagnostics/render/escape.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { listed } from '../../../host/node/find-one.js';
import type { Case } from '../../../model/bundle.js';
import { indexOf } from '../../../model/cards.js';
import { writeCondition } from '../../../model/conditions.js';
import { logicOf } from '../../../model/logic/index.js';
import {
  type PlaytestGame,
  type ReplayedGame,
  readPlaytest,
  replayPlaytest,
} from '../../../parse/playtest.js';
import { findCard, handedOn, legalMoves, type Replayed, replay, step } from '../../../runtime/game.js';
import { scores } from '../../../runtime/questions.js';
import type { State } from '../../../runtime/state.js';
import { playerView } from '../../../runtime/view.js';
import { reportDiagnostics } from '../load.js';
import { printResult, slashed } from '../terminal.js';
import { readInput, readText } from './files.js';
import { promptFor } from './prompts.js';
import { moveLines, openingLines } from './scenes.js';
import { type Seating, seated } from './sitting.js';
import { paint, printLines, spaced } from './text.js';

const MOST_LISTED = 8;

interface WrittenMoves {
  file: string;
  text: string;
  games: PlaytestGame[];
}

export async function readMoves(path: string): Promise<WrittenMoves> {
  const file = path === '-' ? '<stdin>' : slashed(relative('.', path));
  const text = path === '-' ? await readInput() : readText(path);
  return { file, text, games: readPlaytest(text) };
}

/** A file may hold a game of each case of a pack. All must be legal, and the JSON is that of the last. */
export function replayFile(
  cases: Case[],
  written: WrittenMoves,
  options: Seating & { format?: string },
): void {
  const games = replayPlaytest(cases, written.games).map((one) => asToday(one, options));
  const last = games.at(-1);
  if (!last) {
    const ids = listed(written.games.map((game) => `"${game.case}"`));
    throw new UsageProblem(
      `The moves in "${written.file}" are for ${ids}, which is not here.`,
      'Name the case or pack that was played.',
    );
  }
  for (const { kase, game, replayed } of games) {
    if (replayed.ok) continue;
    const span = spanOf(written, game, replayed.index);
    reportDiagnostics([illegalMove(kase, replayed, span)], new Map([[written.file, written.text]]), options);
    return;
  }
  if (options.format === 'json') printResult(played(last));
  else printLines(spaced(games.map(transcript)));
}

/** A save may go on under the budget that it was played with, but a replay tests the case as it is now. */
function asToday(one: ReplayedGame, { players, carried }: Seating): ReplayedGame {
  const { kase, game, replayed } = one;
  if (game.seen && !replayed.ok) return one;
  const moves = game.seen ? replayed.state.moves : game.moves;
  const isSeated = game.case !== undefined && moves[0] === `players ${players}`;
  const start = seated(kase, { players: isSeated ? 1 : players, carried: carried ?? one.start.carried });
  return { kase, game: { ...game, moves }, start, replayed: replay(kase, moves, start) };
}

function spanOf({ file, text }: WrittenMoves, { lines, moves }: PlaytestGame, index: number): Span {
  const [line = 1, move = ''] = [lines[index], moves[index]];
  const column = Math.max(0, text.split('\n')[line - 1]?.indexOf(move) ?? 0) + 1;
  return { file, line, column, endLine: line, endColumn: column + move.length };
}

type Failed = Extract<Replayed, { ok: false }>;

function illegalMove(kase: Case, failed: Failed, span: Span): Diagnostic {
  const { move, index, reason, message, state } = failed;
  const card = findCard(kase, move.replace(/^\S+\s*/, ''));
  const lock =
    reason === 'locked' && card?.requires ? ` It requires ${writeCondition(card.requires, kase.hours)}.` : '';
  return diagnostic(
    'illegal-move',
    span,
    `Move ${index + 1}, "${move}", is illegal (${reason}). ${message}${lock}`,
    {
      case: kase.id,
      ...(card && { subject: card.id }),
      hint: legalHint(kase, state),
      play: state.moves,
    },
  );
}

function legalHint(kase: Case, state: State): string {
  const legal = legalMoves(kase, state);
  const more = legal.length > MOST_LISTED ? `, and ${legal.length - MOST_LISTED} more` : '';
  if (legal.length > 0) return `Legal here: ${legal.slice(0, MOST_LISTED).join(', ')}${more}.`;
  if (scores(kase, state)) return 'The case is closed: remove this line and those after it.';
  return 'Only "answer PLAYER QUESTION TEXT" and then "mark PLAYER QUESTION right" (or "wrong") are left.';
}

function played(game: ReplayedGame) {
  const { kase } = game;
  const { state } = game.replayed;
  const { over, hour, actions, discs, tokens, stars, outcome } = state;
  const points = kase.questions.length > 0 ? scores(kase, state) : null;
  return {
    over,
    hour: hour === null ? null : kase.hours[hour],
    actions,
    discs,
    ...(tokens && { tokens }),
    read: state.read.filter((id) => indexOf(kase).card(id).kind !== 'person'),
    moves: legalMoves(kase, state),
    ...(logicOf(kase).carry.length > 0 && { carried: handedOn(kase, state) }),
    ...(over && stars !== null && { stars }),
    ...(points && { points: points.map((score) => score.points) }),
    solved: solves(game),
    outcome,
  };
}

function transcript({ kase, game, start }: ReplayedGame): string[] {
  let state = start;
  let view = playerView(kase, state);
  const scenes = [openingLines(kase, view)];
  for (const move of game.moves) {
    const stepped = step(kase, state, move);
    if (!stepped.ok) break;
    const before = view;
    state = stepped.state;
    view = playerView(kase, state);
    scenes.push([paint.bold(`> ${forOneLine(move)}`)], moveLines(kase, before, view, stepped.miss));
  }
  return spaced([...scenes, view.closed ? [] : promptFor(kase, view).lines]);
}
