import type { Command } from 'commander';
import type { EditionFlags } from '../diff/edition.js';
import { languageOption } from '../language-option.js';
import { caseOption, examples, formatOption, limitOption, pathText } from '../options.js';

export function defineDiff(program: Command): void {
  program
    .command('diff')
    .description('say what a change does to the game, its cards and its saves')
    .argument('<old>', 'a source folder, a bundle, or a git revision such as main or v1.0:my-case', pathText)
    .argument('[new]', 'the same kinds (default: the current folder)', pathText)
    .addOption(caseOption('compare only this case'))
    .addOption(languageOption('compare the translation into this language'))
    .addOption(formatOption('text', 'json', 'markdown'))
    .addOption(limitOption())
    .addHelpText(
      'after',
      examples(
        ['diff HEAD my-case', 'what has changed since the last commit'],
        ['diff first-edition/ my-case', 'against a bundle or a copy of the sources'],
        ['diff origin/main . --format markdown', 'for a pull request'],
      ),
    )
    .action(async (old: string, current: string | undefined, flags: EditionFlags) => {
      const { diffCommand } = await import('../actions/diff.js');
      diffCommand(old, current ?? '.', flags);
    });
}
