// A pack's cases, played in order. Persons are carried forward by the bundle itself, and each game
// begins with the facts that the one before hands on, so a campaign is just its games.
import type { Bundle } from '../model/bundle.js';
import type { CaseIn } from './bundles.js';
import { handedOn, isClosed, startGame } from './game.js';
import { type Score, scores } from './questions.js';
import type { Refusal } from './refusals.js';
import type { State } from './typed.js';

export interface Campaign<B extends Bundle = Bundle> {
  /** The bundle's id. */
  pack: string;
  /** One for each case begun, in order. All but the last are closed. */
  games: State<CaseIn<B>>[];
}

export interface CaseProgress<B extends Bundle = Bundle> {
  case: CaseIn<B>['id'];
  title: string;
  status: 'waiting' | 'playing' | 'closed';
  /** This and the next two are null until the case is closed, and where it has no such finale. */
  outcome: State['outcome'];
  stars: number | null;
  scores: Score[] | null;
}

export type Advanced<B extends Bundle = Bundle> =
  { ok: true; campaign: Campaign<B> } | Refusal<'case-not-closed' | 'no-next-case'>;

export function startCampaign<B extends Bundle>(bundle: B): Campaign<B> {
  return { pack: bundle.id, games: bundle.cases.slice(0, 1).map((kase) => startGame(kase)) };
}

/** The case that is being played, and its state. */
export function currentGame<B extends Bundle>(
  bundle: B,
  campaign: NoInfer<Campaign<B>>,
): { kase: CaseIn<B>; state: State<CaseIn<B>> } {
  const kase = bundle.cases[campaign.games.length - 1];
  const state = campaign.games.at(-1);
  if (!state || kase?.id !== state.case) throw new RangeError('That campaign belongs to another bundle.');
  return { kase, state };
}

/** The campaign with its current game replaced, after a move or an undo. */
export function updateCampaign<B extends Bundle>(
  campaign: Campaign<B>,
  state: NoInfer<State<CaseIn<B>>>,
): Campaign<B> {
  if (state.case !== campaign.games.at(-1)?.case) {
    throw new RangeError(`"${state.case}" is not the case that the campaign is playing.`);
  }
  return { ...campaign, games: [...campaign.games.slice(0, -1), state] };
}

/** Sets the table for the next case, once the current one is closed. */
export function nextCase<B extends Bundle>(bundle: B, campaign: NoInfer<Campaign<B>>): Advanced<B> {
  const { kase, state } = currentGame(bundle, campaign);
  const next = bundle.cases[campaign.games.length];
  if (!next) return { ok: false, reason: 'no-next-case', message: 'That was the last case.' };
  if (!isClosed(kase, state)) {
    return { ok: false, reason: 'case-not-closed', message: 'This case must be closed first.' };
  }
  const games = [...campaign.games, startGame(next, handedOn(kase, state))];
  return { ok: true, campaign: { ...campaign, games } };
}

/** Every case of the pack in order, with its result. Players may see all of it but the ids. */
export function campaignProgress<B extends Bundle>(
  bundle: B,
  campaign: NoInfer<Campaign<B>>,
): CaseProgress<B>[] {
  return bundle.cases.map((kase, index) => {
    const state = campaign.games[index];
    const about = { case: kase.id, title: kase.title };
    if (!state || !isClosed(kase, state)) {
      return { ...about, status: state ? 'playing' : 'waiting', outcome: null, stars: null, scores: null };
    }
    const points = kase.questions.length > 0 ? scores(kase, state) : null;
    return { ...about, status: 'closed', outcome: state.outcome, stars: state.stars, scores: points };
  });
}
