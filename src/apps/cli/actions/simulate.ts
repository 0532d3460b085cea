import { simulate } from '../../../insight/simulate/simulate.js';
import { type InsightFlags, openStudy } from '../insight/open.js';
import { printSimulation } from '../insight/simulation.js';
import { withProgress } from '../progress.js';
import { printResult } from '../terminal.js';

export interface SimulateFlags extends InsightFlags {
  plays: number;
  seed: number;
}

export function simulateCommand(path: string | undefined, flags: SimulateFlags): void {
  const study = openStudy(path, flags);
  if (!study) return;
  const simulation = withProgress((show) =>
    simulate(study, {
      plays: flags.plays,
      seed: flags.seed,
      onProgress: (done, total) => show?.({ case: study.kase.id, phase: 'plays', done, total }),
    }),
  );
  if (flags.format === 'json') printResult(simulation);
  else printSimulation(study.kase, simulation);
}
