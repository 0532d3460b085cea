import type { Command } from 'commander';
import type { StudioOptions } from '../actions/studio.js';
import { examples, formatOption, pathText } from '../options.js';

export function defineStudio(program: Command): void {
  program
    .command('studio')
    .description('write the studio as static files, for designers to use from any web host')
    .option('--out <folder>', 'where to write it (default: dist/casewright-studio)', pathText)
    .addOption(formatOption('text', 'json'))
    .addHelpText(
      'after',
      examples(['studio --out public', 'then upload the folder, and pass on its address']),
    )
    .action(async (options: StudioOptions) => {
      const { studio } = await import('../actions/studio.js');
      studio(options);
    });
}
