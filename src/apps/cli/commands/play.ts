import type { Command } from 'commander';
import { foldName } from '../../../model/names.js';
import { languageOption } from '../language-option.js';
import { caseOption, examples, formatOption, pathText, positiveInteger } from '../options.js';

const factIds = (text: string) => text.split(',').map(foldName).filter(Boolean);

export function definePlay(program: Command): void {
  program
    .command('play')
    .description('play in the terminal, or replay a file of moves')
    .argument('[path]', 'a case, or a pack to play in order (default: the current folder)')
    .addOption(caseOption('play only this case of a pack'))
    .option('--players <number>', 'how many are playing (default: 1)', positiveInteger)
    .option('--save <file>', 'keep the game in this file, and resume from it if it exists', pathText)
    .option('--moves <file>', 'replay this file, one move a line; "-" is standard input', pathText)
    .option('--carried <facts>', 'begin one case with these facts from earlier ones, between commas', factIds)
    .addOption(languageOption())
    .addOption(formatOption('text', 'json'))
    .addHelpText(
      'after',
      examples(
        ['play my-case', 'play alone; type "help" for the commands'],
        ['play my-pack --players 3 --save friday.json', 'play a campaign over several evenings'],
        ['play my-case --moves best.txt', 'read through a recorded play'],
        ['play my-case --moves best.txt --format json', 'test that the play is still legal'],
      ),
    )
    .action(async (path, options) => (await import('../actions/play.js')).play(path, options));
}
