import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { type LoadOptions, loadCase } from '../load.js';
import { converse } from '../play/conversation.js';
import { withPictureFiles } from '../play/pictures.js';
import { replayFile } from '../play/replay.js';
import { Sitting } from '../play/sitting.js';
import { loadPlayable } from '../playable.js';

export interface PlayOptions extends LoadOptions {
  players?: number;
  save?: string;
  moves?: string;
}

export async function play(path: string | undefined, options: PlayOptions): Promise<void> {
  if (options.moves === undefined && options.format !== 'json') {
    const loaded = loadPlayable(path, options);
    if (!loaded) return;
    const cases = withPictureFiles(loaded.bundle.cases, loaded.assets, path);
    await converse(new Sitting({ ...loaded.bundle, cases }, options));
    return;
  }
  if (options.moves === undefined && process.stdin.isTTY) {
    throw new UsageProblem('--format json needs moves to replay.', 'Name a file of them with --moves.');
  }
  if (options.save !== undefined) {
    throw new UsageProblem(
      '--save is for playing in the terminal, not for replaying moves.',
      'Leave it out.',
    );
  }
  const loaded = loadCase(path, options);
  const [kase] = loaded ? withPictureFiles([loaded.model], loaded.compiled.assets, path) : [];
  if (kase) await replayFile(kase, options.moves ?? '-', options);
}
