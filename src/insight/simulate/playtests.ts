// What real groups did with a case, from the games that they exported.
import { Provers } from '../../check/provers.js';
import type { Study } from '../../check/study.js';
import type { Case } from '../../model/bundle.js';
import { byNumber } from '../../model/cards.js';
import { type PlaytestGame, type ReplayedGame, replayPlaytest } from '../../parse/playtest.js';
import { findCard } from '../../runtime/game.js';
import { scores } from '../../runtime/questions.js';
import type { State } from '../../runtime/state.js';
import type { Figures } from '../results.js';
import { evidenceKey } from '../subjects.js';
import { evidenceIn, LossJudge, type Lost, Tally } from './tally.js';

/** The games in one exported file. */
export interface Group {
  name: string;
  games: PlaytestGame[];
}

export interface GroupResult {
  name: string;
  /** `misfit`: the case has changed, and only the moves before `misfit.index` count. */
  status: 'finished' | 'unfinished' | 'misfit';
  misfit?: { index: number; move: string; message: string };
  /** By id. They replay from the start of the case, with `carried`. */
  moves: string[];
  carried?: string[];
  players: number;
  /** The playing time, if the file has it. */
  seconds: number | null;
  /** It had all the evidence. */
  solved: boolean;
  /** Where it lost the solution. `index` counts the moves of the investigation, from 0. */
  lost: Lost | null;
  /** Each player's score, once all answers are marked. */
  points: number[] | null;
  /** The keys of the questions that some player got wrong, or the accusation, although the group had the evidence. */
  missedWithEvidence: string[];
}

export interface Playtests {
  groups: GroupResult[];
  /** The files that hold no game of this case. */
  skipped: string[];
  /** How many groups finished the investigation. `figures` counts only those. */
  finished: number;
  figures: Figures;
  /** The cards that no group read, finished or not. */
  unread: { id: string; number: string; title: string }[];
  /** In number order. A card that the case no longer has comes last, with no number. */
  notes: { id: string; number?: string; title: string; notes: { group: string; text: string }[] }[];
}

export function reviewPlaytests(study: Study, groups: Group[]): Playtests {
  const { kase, earlier } = study;
  const judge = new LossJudge(Provers.of(study));
  const tally = new Tally(kase);
  const played = groups.flatMap(({ name, games }) => {
    const named = games.map((game) => ({ ...game, case: game.case ?? kase.id }));
    const own = replayPlaytest([...earlier, kase], named).filter(
      (one) => one.kase === kase && one.game.moves.length > 0,
    );
    return own.map((one) => ({ name, ...one }));
  });
  const results = played.map((one) => {
    const { state } = one.replayed;
    const lost = judge.lossIn(state);
    if (state.over) tally.add(state, lost);
    return resultOf(one.name, one, lost);
  });
  const figures = tally.figures();
  const read = new Set(played.flatMap(({ replayed }) => replayed.state.read));
  return {
    groups: results,
    skipped: groups.map(({ name }) => name).filter((name) => !played.some((one) => one.name === name)),
    finished: played.filter(({ replayed }) => replayed.state.over).length,
    figures,
    unread: figures.cards
      .filter(({ id }) => !read.has(id))
      .map(({ id, number, title }) => ({ id, number, title })),
    notes: notesByCard(kase, played),
  };
}

function resultOf(name: string, { kase, game, replayed }: ReplayedGame, lost: Lost | undefined): GroupResult {
  const { state } = replayed;
  const met = evidenceIn(kase, state);
  const misfit = replayed.ok
    ? undefined
    : { index: replayed.index, move: replayed.move, message: replayed.message };
  const points = kase.questions.length > 0 ? scores(kase, state) : null;
  return {
    name,
    status: misfit ? 'misfit' : state.over ? 'finished' : 'unfinished',
    ...(misfit && { misfit }),
    moves: state.moves,
    ...(state.carried?.length && { carried: state.carried }),
    players: state.players,
    seconds: game.seconds.findLast((one) => one !== null) ?? null,
    solved: met.length > 0 && met.every(Boolean),
    lost: lost ?? null,
    points: points?.map((score) => score.points) ?? null,
    missedWithEvidence: met.flatMap((isMet, index) =>
      isMet && isMissed(kase, state, index) ? evidenceKey(kase, index) : [],
    ),
  };
}

function isMissed(kase: Case, { answers, accused, outcome }: State, index: number): boolean {
  if (index < kase.questions.length)
    return answers.some(({ question, right }) => question === index + 1 && right === false);
  return outcome === 'gave-up' || accused.some((id) => id !== kase.solution.accusation?.culprit);
}

function notesByCard(kase: Case, played: (ReplayedGame & { name: string })[]): Playtests['notes'] {
  const byCard = new Map<string, Playtests['notes'][number]>();
  for (const { name, game } of played) {
    for (const { card, text } of game.notes) {
      const { id = card, number, title = card } = findCard(kase, card) ?? {};
      const entry = byCard.get(id) ?? { id, ...(number && { number }), title, notes: [] };
      byCard.set(id, entry);
      entry.notes.push({ group: name, text });
    }
  }
  const entries = [...byCard.values()];
  const numbered = entries.flatMap(({ number, ...entry }) => (number ? { ...entry, number } : []));
  return [...numbered.sort(byNumber), ...entries.filter(({ number }) => !number)];
}
