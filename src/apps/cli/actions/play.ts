import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { type LoadOptions, pickCase } from '../load.js';
import { converse } from '../play/conversation.js';
import { withPictureFiles } from '../play/pictures.js';
import { readMoves, replayFile } from '../play/replay.js';
import { type Seating, Sitting } from '../play/sitting.js';
import { loadPlayable } from '../playable.js';

export interface PlayOptions extends LoadOptions, Seating {
  save?: string;
  moves?: string;
}

export async function play(path: string | undefined, options: PlayOptions): Promise<void> {
  const isReplay = options.moves !== undefined || options.format === 'json';
  if (isReplay) checkReplay(options);
  const loaded = loadPlayable(path, options);
  if (!loaded) return;
  const cases = withPictureFiles(loaded.bundle.cases, loaded.assets, path);
  if (options.carried && cases.length > 1) {
    throw new UsageProblem('--carried is for one case of a pack.', 'Name that case with --case.');
  }
  if (!isReplay) return converse(new Sitting({ ...loaded.bundle, cases }, options));

  const written = await readMoves(options.moves ?? '-');
  // A plain list of moves does not say which case it is for, so there must be only one.
  if (written.games.some((game) => game.case === undefined)) pickCase(loaded.compiledCases);
  replayFile(cases, written, options);
}

function checkReplay({ moves, save }: PlayOptions): void {
  if (moves === undefined && process.stdin.isTTY) {
    throw new UsageProblem('--format json needs moves to replay.', 'Name a file of them with --moves.');
  }
  if (save !== undefined) {
    throw new UsageProblem(
      '--save is for playing in the terminal, not for replaying moves.',
      'Leave it out.',
    );
  }
}
