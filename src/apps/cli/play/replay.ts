// `play --moves`: a file of moves, replayed to a transcript or to JSON.
import { relative } from 'node:path';
import { type Diagnostic, diagnostic, type Span } from '../../../diagnostics/diagnostic.js';
import { forOneLine } from '../../../diagnostics/render/escape.js';
import type { Case } from '../../../model/bundle.js';
import { indexOf } from '../../../model/cards.js';
import { writeCondition } from '../../../model/conditions.js';
import { findCard, legalMoves, type Replayed, replay } from '../../../runtime/game.js';
import { scores } from '../../../runtime/questions.js';
import type { State } from '../../../runtime/state.js';
import { playerView } from '../../../runtime/view.js';
import { reportDiagnostics } from '../load.js';
import { printResult, slashed } from '../terminal.js';
import { readInput, readText } from './files.js';
import { promptFor } from './prompts.js';
import { moveLines, openingLines } from './scenes.js';
import { seated } from './sitting.js';
import { paint, printLines, spaced } from './text.js';

const MOST_LISTED = 8;

interface WrittenMove {
  move: string;
  span: Span;
}

export async function replayFile(
  kase: Case,
  path: string,
  options: { format?: string; players?: number },
): Promise<void> {
  const file = path === '-' ? '<stdin>' : slashed(relative('.', path));
  const text = path === '-' ? await readInput() : readText(path);
  const written = movesIn(text, file);
  const moves = written.map(({ move }) => move);
  const start = seated(kase, options.players ?? 1);
  const replayed = replay(kase, moves, start);
  if (!replayed.ok) {
    const failing = written.slice(replayed.index, replayed.index + 1);
    const diagnostics = failing.map(({ span }) => illegalMove(kase, replayed, span));
    reportDiagnostics(diagnostics, new Map([[file, text]]), options);
  } else if (options.format === 'json') {
    printResult(played(kase, replayed.state));
  } else {
    printLines(transcript(kase, start, moves));
  }
}

/** A `#` starts a comment, except inside an answer, which is free text. */
function movesIn(text: string, file: string): WrittenMove[] {
  return text.split('\n').flatMap((source, index) => {
    const move = (/^\s*answer\s/i.test(source) ? source : source.replace(/(^|\s)#.*/, '')).trim();
    if (move === '') return [];
    const [line, column] = [index + 1, source.indexOf(move) + 1];
    return [{ move, span: { file, line, column, endLine: line, endColumn: column + move.length } }];
  });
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

function played(kase: Case, state: State) {
  const { over, hour, actions, discs, stars } = state;
  const points = kase.questions.length > 0 ? scores(kase, state) : null;
  return {
    over,
    hour: hour === null ? null : kase.hours[hour],
    actions,
    discs,
    read: state.read.filter((id) => indexOf(kase).card(id).kind !== 'person'),
    moves: legalMoves(kase, state),
    ...(over && stars !== null && { stars }),
    ...(points && { points: points.map((score) => score.points) }),
  };
}

function transcript(kase: Case, start: State, moves: string[]): string[] {
  let state = start;
  let view = playerView(kase, state);
  const scenes = [openingLines(kase, view)];
  for (const move of moves) {
    const before = view;
    state = replay(kase, [move], state).state;
    view = playerView(kase, state);
    scenes.push([paint.bold(`> ${forOneLine(move)}`)], moveLines(kase, before, view));
  }
  return spaced([...scenes, view.closed ? [] : promptFor(kase, view).lines]);
}
