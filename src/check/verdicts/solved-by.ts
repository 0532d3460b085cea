// Whether a recorded play solves the case, and honestly. It rests on the answers' words, so it is no part of a proof.
import type { CompiledCase, Expectation } from '../../compile/compiled.js';
import type { Case } from '../../model/bundle.js';
import { cardIn, logicOf } from '../../model/logic/index.js';
import { type ReplayedGame, readPlaytest, replayPlaytest } from '../../parse/playtest.js';
import { findCard, type Replayed, replay } from '../../runtime/game.js';
import { cardWithCode } from '../../runtime/look-ups.js';
import { isTrue, supports } from '../../runtime/reveal.js';
import { type State, toTable } from '../../runtime/state.js';
import { listOf, nameOf, nameOfEvidence, quote } from '../phrases.js';
import type { Judgement } from '../report.js';

type Recorded = Extract<Expectation, { kind: 'solvedBy' }>;

interface Fault {
  message: string;
  /** Of the move at fault. */
  index?: number;
}

export function judgeRecording(one: CompiledCase, { typed, file, text }: Recorded): Judgement {
  // The file has the codes and answers of the language that the case was written in.
  const model = one.original ?? one.model;
  const written = `solvedBy: ${typed}`;
  const games = readPlaytest(text).map((game) => ({ case: model.id, ...game }));
  const played = replayPlaytest([...one.earlier, model], games).findLast(({ kase }) => kase === model);
  const hint = `Watch it with "casewright play --moves ${file}", then mend the case or record the play again.`;
  if (!played) return { written, met: false, message: `The file holds no game of "${model.id}".`, hint };
  const { moves, carried } = played.replayed.state;
  const shown = { written, play: moves, carried: carried?.length ? carried : undefined };
  const fault = faultIn(played);
  if (!fault) return { ...shown, met: true, message: 'The play solves the case.' };
  const line = played.game.lines[fault.index ?? -1];
  const move = line && {
    file,
    line,
    column: 1,
    endLine: line,
    endColumn: (text.split('\n')[line - 1]?.length ?? 0) + 1,
  };
  return { ...shown, met: false, message: fault.message, hint, ...(move && { move }) };
}

export function solves(played: ReplayedGame): boolean {
  return faultIn(played) === undefined;
}

function faultIn({ kase, game, start, replayed }: ReplayedGame): Fault | undefined {
  const at = (index: number, fault: string) => ({
    index,
    message: `Move ${index + 1}, "${game.moves[index]}", ${fault}`,
  });
  const stray = game.carried?.find((fact) => !logicOf(kase).carry.includes(fact));
  if (stray) return { message: `The play begins with "${stray}", which is not under the pack's "carry".` };
  let state = start;
  for (const [index, move] of replayed.state.moves.entries()) {
    const next = replay(kase, [move], state).state;
    const fault = faultOfMove(kase, state, next);
    if (fault) return at(index, fault);
    state = next;
  }
  if (!replayed.ok) return at(replayed.index, `is illegal. ${whyIllegal(kase, replayed)}`);
  const table = toTable(state);
  const lacking = logicOf(kase).evidence.flatMap(({ condition }, index) =>
    supports(table, condition) ? [] : `${nameOfEvidence(kase, index)} ("${quote(kase, condition)}")`,
  );
  return lacking.length > 0
    ? { message: `The play ends without the evidence for ${listOf(lacking)}.` }
    : undefined;
}

/** The runtime's reason is for players, and keeps back what a designer needs. */
function whyIllegal(kase: Case, { reason, message, move, state }: Replayed & { ok: false }): string {
  const { endsWhen } = logicOf(kase);
  if (reason === 'investigation-over' && state.actions === 0) return 'The actions have run out.';
  if (reason === 'investigation-over' && endsWhen && isTrue(toTable(state), endsWhen))
    return `"endsWhen: ${quote(kase, endsWhen)}" has ended the investigation.`;
  const name = move.replace(/^\S+\s+/, '');
  const card = /^enter/i.test(move) ? cardWithCode(kase, name) : findCard(kase, name);
  const lock = reason === 'locked' && card?.requires;
  return lock ? `That card needs "${quote(kase, lock)}".` : message;
}

function faultOfMove(kase: Case, before: State, after: State): string | undefined {
  const [verb, id = ''] = after.moves.at(-1)?.split(' ') ?? [];
  if (verb === 'miss') return 'finds nothing.';
  if (verb === 'give-up') return 'gives up.';
  if (verb === 'accuse' && after.outcome !== 'solved') return 'accuses the wrong person.';
  const wrong = after.answers.find(({ right }) => right === false);
  if (wrong) return `is a wrong answer to question ${wrong.question}.`;
  const evidence = verb === 'read' ? cardIn(logicOf(kase), id).lookUp?.evidence : undefined;
  if (!evidence || supports(toTable(before), evidence)) return undefined;
  return `is a guess: players do not yet have "${quote(kase, evidence)}", the evidence of ${nameOf(kase, { id })}.`;
}
