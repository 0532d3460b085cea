import type { Command } from 'commander';
import { DEFAULT_PLAYS } from '../../../insight/simulate/percent.js';
import type { SimulateFlags } from '../actions/simulate.js';
import {
  caseOption,
  examples,
  formatOption,
  limitOption,
  pathText,
  positiveInteger,
  seedNumber,
} from '../options.js';

export function defineSimulate(program: Command): void {
  program
    .command('simulate')
    .description('measure difficulty with seeded players')
    .argument('[path]', 'a case or a pack (default: the current folder)')
    .option('--plays <number>', 'how many plays each player makes', positiveInteger, DEFAULT_PLAYS)
    .option('--seed <number>', 'the same seed gives the same plays', seedNumber, 1)
    .option(
      '--games <folder>',
      'show the games that playtesters exported beside the simulated ones',
      pathText,
    )
    .addOption(caseOption('the case of a pack'))
    .addOption(formatOption('text', 'json'))
    .addOption(limitOption())
    .addHelpText(
      'after',
      examples(
        ['simulate my-case', 'how often it is solved, and where plays go wrong'],
        ['simulate my-case --plays 200 --seed 7', 'a quicker look, with other plays'],
        ['simulate my-case --games playtests', 'what real groups read, lost, missed and noted'],
      ),
    )
    .action(async (path: string | undefined, flags: SimulateFlags) => {
      const { simulateCommand } = await import('../actions/simulate.js');
      simulateCommand(path, flags);
    });
}
