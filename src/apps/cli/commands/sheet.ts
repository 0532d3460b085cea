import type { Command } from 'commander';
import { examples, formatOption, limitOption, pathText } from '../options.js';

export function defineSheet(program: Command): void {
  const sheet = program
    .command('sheet')
    .description('work on the cards in a spreadsheet')
    .addHelpText(
      'after',
      examples(
        ['sheet export my-case --out cards.xlsx', 'write a row for each card'],
        ['sheet import my-case cards.xlsx', 'take the changed cells and new rows back'],
      ),
    );
  sheet
    .command('export')
    .description('write a row for each card, with its keys, text and verdicts')
    .argument('[path]', 'a case or a pack (default: the current folder)')
    .option('--out <file>', 'an .xlsx or .csv file (default: <id>.xlsx)', pathText)
    .option('--overwrite', 'replace the file although it has changes that were not imported')
    .addOption(formatOption('text', 'json'))
    .addOption(limitOption())
    .action(async (path, flags) =>
      (await import('../actions/sheet-export.js')).exportSheet(path ?? '.', flags),
    );
  sheet
    .command('import')
    .description('write changed cells and new rows back to the cards, or start a case from a sheet')
    .argument('<path>', 'a case or a pack, or an empty folder', pathText)
    .argument('<file>', 'an .xlsx or .csv file', pathText)
    .option('--dry-run', 'say what would change, and write nothing')
    .option('--overwrite', 'take a row although its card has changed since the export')
    .option('--draft', 'import although the case would then have errors')
    .addOption(formatOption('text', 'json'))
    .action(async (path, file, flags) =>
      (await import('../actions/sheet-import.js')).importSheet(path, file, flags),
    );
}
