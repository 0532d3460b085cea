// The finale of a case with questions: each player's answers, their points and their rating.
import type { Block, Case, Inline } from '../model/bundle.js';
import { plainText } from '../model/text.js';
import type { Reason } from './refusals.js';
import type { GivenAnswer, State, Table } from './state.js';

type Seat = Pick<GivenAnswer, 'player' | 'question'>;
type Answering = Pick<State, 'players' | 'answers' | 'over' | 'actions' | 'budget'>;

export interface Score {
  player: number;
  /** After any penalty. */
  points: number;
  total: number;
  /** What the actions paid cost each player. Only in a case with a `penalty`. */
  penalty?: number;
  rating: Block[] | null;
}

function whyNoSeat(kase: Case, table: Table, { player, question }: Seat): Reason | undefined {
  if (!table.over) return 'investigation-not-over';
  if (player < 1 || player > table.players) return 'unknown-player';
  return kase.questions[question - 1] ? undefined : 'unknown-question';
}

function findAnswer(table: Table, { player, question }: Seat): GivenAnswer | undefined {
  return table.answers.find((given) => given.player === player && given.question === question);
}

function comparable(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** An exact match wins, so that options which differ only in letter case stay apart. */
export function findOption(inlines: Inline[][], typed: string): number {
  const options = inlines.map((option) => comparable(plainText(option)));
  const text = comparable(typed);
  const exact = options.indexOf(text);
  return exact >= 0 ? exact : options.findIndex((option) => option.toLowerCase() === text.toLowerCase());
}

export function answer(kase: Case, table: Table, seat: Seat, text: string): Reason | undefined {
  const reason = whyNoSeat(kase, table, seat);
  if (reason) return reason;
  if (findAnswer(table, seat)) return 'already-answered';
  const options = kase.questions[seat.question - 1]?.options;
  let right: boolean | null = null;
  if (options) {
    const option = findOption(options, text);
    if (option < 0) return 'not-among-options';
    right = option === kase.solution.answers[seat.question - 1]?.option;
  }
  table.answers.push({ ...seat, text, right });
}

export function mark(kase: Case, table: Table, seat: Seat, right: boolean): Reason | undefined {
  const reason = whyNoSeat(kase, table, seat);
  if (reason) return reason;
  const given = findAnswer(table, seat);
  if (!given || !allAnswered(kase, table)) return 'answers-missing';
  if (given.right !== null) return 'already-marked';
  table.answers[table.answers.indexOf(given)] = { ...given, right };
}

/** Only then may players see the answers. */
export function allAnswered(kase: Case, state: Answering): boolean {
  return state.over && state.answers.length === state.players * kase.questions.length;
}

/** Null until every answer is given and marked. */
export function scores(kase: Case, state: Answering): Score[] | null {
  if (!allAnswered(kase, state) || state.answers.some((given) => given.right === null)) return null;
  const total = kase.questions.reduce((sum, question) => sum + question.points, 0);
  const penalty = penaltyOf(kase, state);
  return Array.from({ length: state.players }, (_, index) => {
    const player = index + 1;
    const right = state.answers.filter((given) => given.player === player && given.right);
    const earned = right.reduce((sum, given) => sum + (kase.questions[given.question - 1]?.points ?? 0), 0);
    const points = Math.max(0, earned - penalty);
    const rating = kase.ratings.find((one) => one.points.from <= points && points <= one.points.to);
    return { player, points, total, ...(kase.penalty && { penalty }), rating: rating?.text ?? null };
  });
}

/** The points that every player loses for the actions paid so far, those for misses too. */
export function penaltyOf(kase: Case, state: Pick<State, 'actions' | 'budget'>): number {
  if (!kase.penalty) return 0;
  const paid = (state.budget ?? kase.actions ?? 0) - (state.actions ?? 0);
  return Math.max(0, paid - kase.penalty.after) * kase.penalty.points;
}
