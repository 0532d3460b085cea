import type { Bundle } from '../../model/bundle.js';
import { UsageProblem } from '../../project/problem.js';
import { type LoadOptions, loadCase, loadProject } from '../load.js';
import { converse } from '../play/conversation.js';
import { withPictureFiles } from '../play/pictures.js';
import { replayFile } from '../play/replay.js';
import { Sitting } from '../play/sitting.js';

export interface PlayOptions extends LoadOptions {
  players?: number;
  save?: string;
  moves?: string;
}

export async function play(path: string | undefined, options: PlayOptions): Promise<void> {
  if (options.moves === undefined && options.format !== 'json') {
    const bundle = loadCases(path, options);
    if (bundle) await converse(new Sitting(bundle, options));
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

/** The cases to play, in order: a whole pack, or the one case that was asked for. */
function loadCases(path: string | undefined, options: PlayOptions): Bundle | undefined {
  const one = options.case === undefined ? undefined : loadCase(path, options);
  const compiled = options.case === undefined ? loadProject(path, options) : one?.compiled;
  if (!compiled) return undefined;
  const models = (one ? [one] : compiled.cases).map(({ model }) => model);
  const cases = withPictureFiles(models, compiled.assets, path);
  const [first] = cases;
  if (!first) return undefined;
  return { format: 1, needs: [], id: first.id, title: first.title, ...compiled.bundle, cases };
}
