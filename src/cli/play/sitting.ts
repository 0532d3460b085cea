// One evening at the terminal: the campaign that is being played, and the file that it is kept in.
import { existsSync } from 'node:fs';
import type { Bundle, Case } from '../../model/bundle.js';
import { writeFiles } from '../../project/output.js';
import { UsageProblem } from '../../project/problem.js';
import { mostPlayers } from '../../runtime/game.js';
import * as runtime from '../../runtime/index.js';
import { readText } from './files.js';

export class Sitting {
  campaign: runtime.Campaign;
  saveFile: string | undefined;
  readonly resumed: boolean;

  constructor(
    readonly bundle: Bundle,
    { save, players = 1 }: { save?: string; players?: number },
  ) {
    this.resumed = save !== undefined && existsSync(save);
    this.campaign = save !== undefined && this.resumed ? load(bundle, save) : runtime.startCampaign(bundle);
    if (!this.resumed) this.update(seated(this.kase, players));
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
    return this.campaign.games.some(({ moves }) => moves.some((move) => !move.startsWith('players ')));
  }

  play(move: string): runtime.Refusal | undefined {
    const stepped = runtime.stepText(this.kase, this.state, move);
    if (!stepped.ok) return stepped;
    this.update(stepped.state);
  }

  /** Gives whether there was a move to take back. */
  undo(): boolean {
    const last = this.state.moves.at(-1);
    if (last === undefined || last.startsWith('players ')) return false;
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

  private update(state: runtime.State): void {
    this.campaign = runtime.updateCampaign(this.campaign, state);
    if (this.saveFile !== undefined) this.saveTo(this.saveFile);
  }
}

/** A new game for this many players. */
export function seated(kase: Case, players: number): runtime.State {
  const started = runtime.replay(kase, players > 1 ? [`players ${players}`] : []);
  if (started.ok) return started.state;
  throw new UsageProblem(`${kase.title} is for at most ${mostPlayers(kase)}, and --players says ${players}.`);
}

function load(bundle: Bundle, file: string): runtime.Campaign {
  const text = readText(file);
  const [only, second] = bundle.cases;
  const loaded = only && !second ? runtime.loadGame(only, text) : runtime.loadCampaign(bundle, text);
  if (loaded.ok) return 'campaign' in loaded ? loaded.campaign : { pack: bundle.id, games: [loaded.state] };
  throw new UsageProblem(
    `Cannot resume from "${file}". ${loaded.message}`,
    'The file is left as it is. To start afresh, name another with --save.',
  );
}
