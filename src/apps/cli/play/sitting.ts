// One evening at the terminal: the campaign that is being played, and the file that it is kept in.
import { existsSync } from 'node:fs';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { writeFiles } from '../../../host/node/edits.js';
import { listed } from '../../../host/node/find-one.js';
import type { Bundle, Case } from '../../../model/bundle.js';
import { logicOf } from '../../../model/logic/index.js';
import { mostPlayers, replay, restart, startGame } from '../../../runtime/game.js';
import * as runtime from '../../../runtime/index.js';
import { fieldsOf } from '../../../runtime/json.js';
import { doubtsAbout } from '../../../runtime/saves.js';
import { count } from '../terminal.js';
import { readText } from './files.js';

const SEATING = /^players\s/i;

/** How a game begins: the values of `--players` and `--carried`. */
export interface Seating {
  players?: number;
  carried?: string[];
}

export class Sitting {
  campaign: runtime.Campaign;
  saveFile: string | undefined;
  readonly resumed: boolean;
  /** The ids in an older save that may now stand for another card of the same title. */
  readonly doubts: string[] = [];
  /** How many hints of each puzzle have been asked for. */
  readonly hintsShown = new Map<string, number>();

  constructor(
    readonly bundle: Bundle,
    { save, players, carried }: Seating & { save?: string },
  ) {
    this.resumed = save !== undefined && existsSync(save);
    this.campaign = runtime.startCampaign(bundle);
    if (save !== undefined && this.resumed) {
      const text = readText(save);
      this.campaign = load(bundle, save, text);
      this.doubts = doubtsIn(bundle, text);
    } else this.update(seated(this.kase, { carried }));
    if (players !== undefined) this.seat(this.resumed ? Math.min(players, mostPlayers(this.kase)) : players);
    // Saving notes what each move means, so a doubtful save is left alone until the players go on from it.
    if (this.doubts.length > 0) this.saveFile = save;
    else if (save !== undefined) this.saveTo(save);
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

  play(move: string): runtime.Stepped {
    // The last case's players are seated for the next, and they may still say that they are more or fewer.
    const reseats = SEATING.test(move) && !hasBegun(this.state);
    const stepped = runtime.stepText(this.kase, reseats ? restart(this.kase, this.state) : this.state, move);
    if (stepped.ok) this.update(stepped.state);
    return stepped;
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
    this.update(
      seated(this.kase, { players: Math.min(players, mostPlayers(this.kase)), carried: this.state.carried }),
    );
  }

  /** From now on, every move is saved there too. */
  saveTo(file: string): void {
    const isPack = this.bundle.cases.length > 1;
    writeFiles(
      new Map([
        [
          file,
          isPack ? runtime.saveCampaign(this.campaign, this.bundle) : runtime.saveGame(this.state, this.kase),
        ],
      ]),
    );
    this.saveFile = file;
  }

  private seat(players: number): void {
    if (!hasBegun(this.state)) this.update(seated(this.kase, { players, carried: this.state.carried }));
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
export function seated(kase: Case, { players = 1, carried = [] }: Seating): runtime.State {
  const { carry } = logicOf(kase);
  const stray = carried.find((fact) => !carry.includes(fact));
  if (stray) {
    const hint = carry.length > 0 ? `It carries ${listed(carry)}.` : 'Leave --carried out.';
    throw new UsageProblem(`The pack does not carry "${stray}" from case to case.`, hint);
  }
  const started = replay(kase, players > 1 ? [`players ${players}`] : [], startGame(kase, carried));
  if (started.ok) return started.state;
  throw new UsageProblem(`${kase.title} is for at most ${mostPlayers(kase)}, and --players says ${players}.`);
}

function load(bundle: Bundle, file: string, text: string): runtime.Campaign {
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

function doubtsIn({ cases }: Bundle, text: string): string[] {
  const save = fieldsOf(text);
  const games: unknown[] = Array.isArray(save?.games) ? save.games : [save];
  return cases.flatMap((kase, index) => doubtsAbout(kase, games[index]));
}
