// One evening at the terminal: the campaign that is being played, and the file that it is kept in.
import { existsSync } from 'node:fs';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { writeFiles } from '../../../host/node/output.js';
import type { Bundle, Case } from '../../../model/bundle.js';
import { mostPlayers } from '../../../runtime/game.js';
import * as runtime from '../../../runtime/index.js';
import { fieldsOf } from '../../../runtime/json.js';
import { count } from '../terminal.js';
import { readText } from './files.js';

const SEATING = /^players\s/i;

export class Sitting {
  campaign: runtime.Campaign;
  saveFile: string | undefined;
  readonly resumed: boolean;

  constructor(
    readonly bundle: Bundle,
    { save, players }: { save?: string; players?: number },
  ) {
    this.resumed = save !== undefined && existsSync(save);
    this.campaign = save !== undefined && this.resumed ? load(bundle, save) : runtime.startCampaign(bundle);
    if (players !== undefined) this.seat(this.resumed ? Math.min(players, mostPlayers(this.kase)) : players);
    if (save !== undefined) this.saveTo(save);
  }

  get kase(): Case {
    return runtime.currentGame(this.bundle, this.campaign).kase;
  }

  get state(): runtime.State {
    return runtime.currentGame(this.bundle, this.campaign).state;
  }

  get view(): runtime.PlayerView {
    return runtime.playerView(this.kase, this.state);
  }

  get isFinished(): boolean {
    return this.campaign.games.length === this.bundle.cases.length && runtime.isClosed(this.kase, this.state);
  }

  /** Something has been played that would be lost by leaving. */
  get hasProgress(): boolean {
    return this.campaign.games.some(hasBegun);
  }

  play(move: string): runtime.Refusal | undefined {
    // The last case's players are seated for the next, and they may still say that they are more or fewer.
    const reseats = SEATING.test(move) && !hasBegun(this.state);
    const stepped = runtime.stepText(this.kase, reseats ? runtime.startGame(this.kase) : this.state, move);
    if (!stepped.ok) return stepped;
    this.update(stepped.state);
  }

  /** Gives whether there was a move to take back. */
  undo(): boolean {
    const last = this.state.moves.at(-1);
    if (last === undefined || SEATING.test(last)) return false;
    this.update(runtime.undo(this.kase, this.state));
    return true;
  }

  next(): runtime.Refusal<string> | undefined {
    const { players } = this.state;
    const advanced = runtime.nextCase(this.bundle, this.campaign);
    if (!advanced.ok) return advanced;
    this.campaign = advanced.campaign;
    this.update(seated(this.kase, Math.min(players, mostPlayers(this.kase))));
  }

  /** From now on, every move is saved there too. */
  saveTo(file: string): void {
    const isPack = this.bundle.cases.length > 1;
    writeFiles(
      new Map([[file, isPack ? runtime.saveCampaign(this.campaign) : runtime.saveGame(this.state)]]),
    );
    this.saveFile = file;
  }

  private seat(players: number): void {
    if (!hasBegun(this.state)) this.update(seated(this.kase, players));
    if (players === this.state.players) return;
    throw new UsageProblem(
      `That game was begun with ${count(this.state.players, 'player')}, and --players says ${players}.`,
      `Leave --players out. Before the first move of a case you can type "players ${players}".`,
    );
  }

  private update(state: runtime.State): void {
    this.campaign = runtime.updateCampaign(this.campaign, state);
    if (this.saveFile !== undefined) this.saveTo(this.saveFile);
  }
}

function hasBegun({ moves }: runtime.State): boolean {
  return moves.some((move) => !SEATING.test(move));
}

/** A new game for this many players. */
export function seated(kase: Case, players: number): runtime.State {
  const started = runtime.replay(kase, players > 1 ? [`players ${players}`] : []);
  if (started.ok) return started.state;
  throw new UsageProblem(`${kase.title} is for at most ${mostPlayers(kase)}, and --players says ${players}.`);
}

function load(bundle: Bundle, file: string): runtime.Campaign {
  const text = readText(file);
  const [first, second] = bundle.cases;
  // A game of the first case may have been saved before the pack had a second.
  const isOneGame = first && (!second || fieldsOf(text)?.case !== undefined);
  const loaded = isOneGame ? runtime.loadGame(first, text) : runtime.loadCampaign(bundle, text);
  if (loaded.ok) return 'campaign' in loaded ? loaded.campaign : { pack: bundle.id, games: [loaded.state] };
  throw new UsageProblem(
    `Cannot resume from "${file}". ${loaded.message}`,
    'The file is left as it is. To start afresh, name another with --save.',
  );
}
