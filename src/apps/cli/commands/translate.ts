import type { Command } from 'commander';
import type { TranslateOptions } from '../actions/translate.js';
import { languageOption } from '../language-option.js';
import { examples, formatOption } from '../options.js';

export function defineTranslate(program: Command): void {
  program
    .command('translate')
    .description('write or update a PO file with every text that players see')
    .argument('[path]', 'a case or a pack (default: the current folder)')
    .addOption(languageOption('the language to translate into (default: every one that has a file)'))
    .option('--phrases', "also list Casewright's own phrases, to reword them")
    .option('--dry-run', 'say what would change, and write nothing')
    .addOption(formatOption('text', 'json'))
    .addHelpText(
      'after',
      examples(
        ['translate my-case --language de', 'write translations/de.po, for Poedit, Weblate or Crowdin'],
        ['translate my-case', 'bring every translation up to date with the case'],
        ['print my-case --language de', 'use a translation'],
      ),
    )
    .action(async (path: string | undefined, options: TranslateOptions) => {
      const { runTranslate } = await import('../actions/translate.js');
      runTranslate(path ?? '.', options);
    });
}
