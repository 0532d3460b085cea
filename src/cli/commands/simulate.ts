import { type Command, InvalidArgumentError } from 'commander';
import type { SimulateFlags } from '../actions/simulate.js';
import { examples, formatOption, limitOption, positiveInteger } from '../options.js';

const LARGEST_SEED = 2 ** 32 - 1;

function seed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LARGEST_SEED) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 0 to ${LARGEST_SEED}, in digits.`);
}

export function defineSimulate(program: Command): void {
  program
    .command('simulate')
    .description('measure difficulty with seeded players')
    .argument('[path]', 'a case or a pack (default: the current folder)')
    .option('--plays <number>', 'how many plays each player makes', positiveInteger, 1000)
    .option('--seed <number>', 'the same seed gives the same plays', seed, 1)
    .option('--case <id>', 'the case of a pack')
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
