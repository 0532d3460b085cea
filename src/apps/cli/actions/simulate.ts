import { simulate } from '../../../insight/simulate/simulate.js';
import { type InsightFlags, openProver } from '../insight/open.js';
import { printSimulation } from '../insight/simulation.js';
import { withProgress } from '../progress.js';
import { printResult } from '../terminal.js';

export interface SimulateFlags extends InsightFlags {
  plays: number;
  seed: number;
}

export function simulateCommand(path: string | undefined, flags: SimulateFlags): void {
  const prover = openProver(path, flags);
  if (!prover) return;
  const simulation = withProgress((show) =>
    simulate(prover, {
      plays: flags.plays,
      seed: flags.seed,
      onProgress: (done, total) => show?.({ case: prover.kase.id, phase: 'plays', done, total }),
    }),
  );
  if (flags.format === 'json') printResult(simulation);
  else printSimulation(prover.kase, simulation);
}
