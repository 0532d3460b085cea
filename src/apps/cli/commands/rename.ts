import type { Command } from 'commander';
import type { RenameOptions } from '../actions/rename.js';
import { caseOption, examples, formatOption } from '../options.js';

export function defineRename(program: Command): void {
  program
    .command('rename')
    .description('rename a card, fact, token or other name wherever it is used')
    .argument('<path>', 'a case, or a pack to rename it in every case that has the name')
    .argument('<old>', 'its name now')
    .argument('<new>', 'its new name')
    .addOption(caseOption('in a pack, rename it only in this case'))
    .option('--dry-run', 'show what would change, and write nothing')
    .addOption(formatOption('text', 'json'))
    .addHelpText(
      'after',
      '\nTitles and all other text stay as they are. A person is renamed in later cases too.\n' +
        'A card keeps its old name under "was", so that saved games and recorded plays still find it.\n' +
        'Either every file is changed, or none is.',
    )
    .addHelpText(
      'after',
      examples(
        ['rename my-case "Torn ticket" ticket', 'give a card a shorter name'],
        ['rename my-pack inn tavern --dry-run', 'see what would change in a whole pack'],
      ),
    )
    .action(async (path: string, oldName: string, newName: string, options: RenameOptions) => {
      const { runRename } = await import('../actions/rename.js');
      runRename(path, oldName, newName, options);
    });
}
