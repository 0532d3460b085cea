import type { Command } from 'commander';
import type { FreezeOptions } from '../actions/freeze.js';
import { caseOption, examples, formatOption } from '../options.js';

export function defineFreeze(program: Command): void {
  program
    .command('freeze')
    .description('keep the numbers, labels and marks of a printed edition from moving')
    .argument('[path]', 'a case or a pack', '.')
    .addOption(caseOption('in a pack, freeze only this case'))
    .option('--dry-run', 'show what would be frozen, and write nothing')
    .addOption(formatOption('text', 'json'))
    .addHelpText(
      'after',
      '\nIt writes frozen.yaml beside case.yaml. New cards and marks then come after the frozen ones,\n' +
        'and the number of a removed card is not used again. Run it again for each new edition.',
    )
    .addHelpText('after', examples(['freeze my-case', 'before the cards go to the printer']))
    .action(async (path: string, options: FreezeOptions) => {
      const { runFreeze } = await import('../actions/freeze.js');
      runFreeze(path, options);
    });
}
