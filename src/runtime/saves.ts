// A saved game is its moves by id, never its state, so it outlives any edit to the case that
// leaves those moves legal, and any change to how the runtime keeps its state.
import type { Bundle, Case } from '../model/bundle.js';
import type { Campaign } from './campaign.js';
import { isClosed, replay } from './game.js';
import { fieldsOf, isFields, isTexts } from './json.js';
import type { Reason, Refusal } from './refusals.js';
import type { State } from './typed.js';

const FORMAT = 1;

interface SavedGame {
  case: string;
  moves: string[];
}

/** `index` counts from 0 in the moves of `case`, and `because` is why `move` is illegal now. */
type Misfit = Refusal<'move-does-not-fit'> & { case: string; index: number; move: string; because: Reason };

export type LoadRefusal =
  Refusal<'not-a-save' | 'unknown-format' | 'other-case' | 'other-pack' | 'case-not-closed'> | Misfit;

export type LoadedGame<C extends Case = Case> = { ok: true; state: State<C> } | LoadRefusal;
export type LoadedCampaign<B extends Bundle = Bundle> = { ok: true; campaign: Campaign<B> } | LoadRefusal;

/** JSON text. */
export function saveGame(state: State): string {
  return write(savedGame(state));
}

export function saveCampaign(campaign: Campaign): string {
  return write({ pack: campaign.pack, games: campaign.games.map(savedGame) });
}

/** Takes the text of a save, or the same parsed. Whatever it is given, it does not throw. */
export function loadGame<C extends Case>(kase: C, saved: unknown): LoadedGame<C> {
  const fields = fieldsOf(saved);
  return whyUnreadable(fields?.format) ?? resume(kase, fields);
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
    const loaded = resume(kase, game);
    if (!loaded.ok) return loaded;
    if (index < games.length - 1 && !isClosed(kase, loaded.state)) {
      return no(
        'case-not-closed',
        `That save goes on past "${kase.id}", but its moves no longer close that case.`,
      );
    }
    states.push(loaded.state);
  }
  return { ok: true, campaign: { pack, games: states } };
}

function savedGame(state: State): SavedGame {
  return { case: state.case, moves: state.moves };
}

function write(fields: object): string {
  return `${JSON.stringify({ format: FORMAT, ...fields }, null, 2)}\n`;
}

function resume(kase: Case, game: unknown): LoadedGame {
  if (!isFields(game) || typeof game.case !== 'string' || !isTexts(game.moves)) return notASave('game');
  if (game.case !== kase.id)
    return no('other-case', `That save is for the case "${game.case}", not "${kase.id}".`);
  const replayed = replay(kase, game.moves);
  if (replayed.ok) return replayed;
  const { index, move, reason } = replayed;
  const message = `That save no longer fits "${kase.id}": move ${index + 1}, "${move}", fails. ${replayed.message}`;
  return { ...no('move-does-not-fit', message), case: kase.id, index, move, because: reason };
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
