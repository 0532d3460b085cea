import type { Command } from 'commander';
import type { SimulateFlags } from '../actions/simulate.js';
import { caseOption, examples, formatOption, limitOption, positiveInteger, seedNumber } from '../options.js';

export function defineSimulate(program: Command): void {
  program
    .command('simulate')
    .description('measure difficulty with seeded players')
    .argument('[path]', 'a case or a pack (default: the current folder)')
    .option('--plays <number>', 'how many plays each player makes', positiveInteger, 1000)
    .option('--seed <number>', 'the same seed gives the same plays', seedNumber, 1)
    .addOption(caseOption('the case of a pack'))
    .addOption(formatOption('text', 'json'))
    .addOption(limitOption())
    .addHelpText(
      'after',
      examples(
        ['simulate my-case', 'how often it is solved, and where plays go wrong'],
        ['simulate my-case --plays 200 --seed 7', 'a quicker look, with other plays'],
      ),
    )
    .action(async (path: string | undefined, flags: SimulateFlags) => {
      const { simulateCommand } = await import('../actions/simulate.js');
      simulateCommand(path, flags);
    });
}
