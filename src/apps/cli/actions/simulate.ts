import { reviewPlaytests } from '../../../insight/simulate/playtests.js';
import { simulate } from '../../../insight/simulate/simulate.js';
import { readGroups } from '../insight/games.js';
import { type InsightFlags, openStudy } from '../insight/open.js';
import { printSimulation } from '../insight/simulation.js';
import { withProgress } from '../progress.js';
import { printResult } from '../terminal.js';

export interface SimulateFlags extends InsightFlags {
  plays: number;
  seed: number;
  games?: string;
}

export function simulateCommand(path: string | undefined, flags: SimulateFlags): void {
  const study = openStudy(path, flags);
  if (!study) return;
  const playtests = flags.games === undefined ? undefined : reviewPlaytests(study, readGroups(flags.games));
  const simulation = withProgress((show) =>
    simulate(study, {
      plays: flags.plays,
      seed: flags.seed,
      onProgress: (done, total) => show?.({ case: study.kase.id, phase: 'plays', done, total }),
    }),
  );
  if (flags.format === 'json') printResult({ ...simulation, playtests });
  else printSimulation(study.kase, simulation, playtests);
}
