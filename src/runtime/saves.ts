// A saved game is its moves by id, never its state, so it outlives any edit to the case that
// leaves those moves legal, and any change to how the runtime keeps its state.
import type { Bundle, Case } from '../model/bundle.js';
import type { Campaign } from './campaign.js';
import { handedOn, isClosed } from './game.js';
import { fieldsOf, isFields, isTexts } from './json.js';
import { doubtfulIds, readSeen, type Seen, seenIn } from './meaning.js';
import type { Reason, Refusal } from './refusals.js';
import { resume, underOwnBudget } from './resume.js';
import type { State } from './typed.js';

const FORMAT = 1;

interface SavedGame {
  case: string;
  moves: string[];
  carried?: string[];
  seen?: Seen;
}

/**
 * `index` counts from 0 in the moves of `case`, `because` is why `move` is illegal now, and `state` is
 * the game just before it.
 */
type Misfit = Refusal<'move-does-not-fit'> & {
  case: string;
  index: number;
  move: string;
  because: Reason;
  state: State;
};

export type LoadRefusal =
  Refusal<'not-a-save' | 'unknown-format' | 'other-case' | 'other-pack' | 'case-not-closed'> | Misfit;

export type LoadedGame<C extends Case = Case> = { ok: true; state: State<C> } | LoadRefusal;
export type LoadedCampaign<B extends Bundle = Bundle> = { ok: true; campaign: Campaign<B> } | LoadRefusal;

/** JSON text. Give the case too, and the save can tell what its moves meant after the case is edited. */
export function saveGame(state: State): string;
export function saveGame(state: State, kase: Case): string;
export function saveGame(state: State, kase?: Case): string {
  return write(savedGame(state, kase));
}

export function saveCampaign(campaign: Campaign): string;
export function saveCampaign(campaign: Campaign, bundle: Bundle): string;
export function saveCampaign(campaign: Campaign, bundle?: Bundle): string {
  const games = campaign.games.map((state, index) => savedGame(state, bundle?.cases?.[index]));
  return write({ pack: campaign.pack, games });
}

/** Takes the text of a save, or the same parsed. Whatever it is given, it does not throw. */
export function loadGame<C extends Case>(kase: C, saved: unknown): LoadedGame<C> {
  const fields = fieldsOf(saved);
  return whyUnreadable(fields?.format) ?? load(kase, fields);
}

export function loadCampaign<B extends Bundle>(bundle: B, saved: unknown): LoadedCampaign<B> {
  const { format, pack, games } = fieldsOf(saved) ?? {};
  const refusal = whyUnreadable(format);
  if (refusal) return refusal;
  if (typeof pack !== 'string' || !Array.isArray(games) || games.length === 0) return notASave('campaign');
  if (pack !== bundle.id) return no('other-pack', `That save is for the pack "${pack}", not "${bundle.id}".`);

  const states: State[] = [];
  for (const [index, game] of games.entries()) {
    const kase = bundle.cases[index];
    if (!kase)
      return no('other-case', `That save has ${games.length} cases, and the pack has only ${index}.`);
    const [before, ended] = [bundle.cases[index - 1], states.at(-1)];
    const carried = before && ended ? handedOn(before, ended) : [];
    const loaded = load(kase, game, carried);
    if (!loaded.ok) return loaded;
    const mustClose = index < games.length - 1 && !isClosed(kase, loaded.state);
    const state = mustClose ? underOwnBudget(kase, loaded.state.moves, carried)?.state : loaded.state;
    if (!state) {
      return no(
        'case-not-closed',
        `That save goes on past "${kase.id}", but its moves no longer close that case.`,
      );
    }
    states.push(state);
  }
  return { ok: true, campaign: { pack, games: states } };
}

/** The ids in an older save that may have come to stand for another card of the same title. */
export function doubtsAbout(kase: Case, saved: unknown): string[] {
  const { seen, moves } = fieldsOf(saved) ?? {};
  return isTexts(moves) ? doubtfulIds(kase, readSeen(seen), moves) : [];
}

function savedGame(state: State, kase: Case | undefined): SavedGame {
  // As a callback of `map`, `saveGame` is given a number in place of the case.
  const seen = typeof kase === 'object' ? seenIn(kase, state) : undefined;
  return { case: state.case, moves: state.moves, carried: state.carried, seen };
}

function write(fields: object): string {
  return `${JSON.stringify({ format: FORMAT, ...fields }, null, 2)}\n`;
}

/** In a campaign, what is `inherited` comes from the games before, and not from the save. */
function load(kase: Case, game: unknown, inherited?: string[]): LoadedGame {
  if (!isFields(game) || typeof game.case !== 'string' || !isTexts(game.moves)) return notASave('game');
  if (game.case !== kase.id)
    return no('other-case', `That save is for the case "${game.case}", not "${kase.id}".`);
  const carried = inherited ?? (isTexts(game.carried) ? game.carried : []);
  const stray = carried.find((id) => !kase.facts.some((fact) => fact.id === id && fact.packMark));
  if (stray) return no('other-pack', `That save begins with "${stray}", which the pack no longer carries.`);
  const replayed = resume(kase, game.moves, readSeen(game.seen), carried);
  if (replayed.ok) return replayed;
  const { index, move, reason, state } = replayed;
  const message = `That save no longer fits "${kase.id}": move ${index + 1}, "${move}", fails. ${replayed.message}`;
  return { ...no('move-does-not-fit', message), case: kase.id, index, move, because: reason, state };
}

function whyUnreadable(format: unknown): LoadRefusal | undefined {
  if (typeof format !== 'number') return notASave('game');
  if (format === FORMAT) return undefined;
  return no(
    'unknown-format',
    `That save has format ${format}, and this runtime reads only format ${FORMAT}.`,
  );
}

function notASave(of: 'game' | 'campaign'): LoadRefusal {
  return no('not-a-save', `That is not a saved ${of}.`);
}

function no<R extends string>(reason: R, message: string): Refusal<R> {
  return { ok: false, reason, message };
}
