import type { Command } from 'commander';
import { caseOption, examples, formatOption, seedNumber } from '../options.js';

export function defineLabyrinth(program: Command): void {
  program
    .command('labyrinth')
    .description("show each person's path through the labyrinth, or make a new one")
    .argument('[path]', 'a case with an accusation (default: the current folder)')
    .addOption(caseOption('the case of a pack'))
    .option(
      '--write',
      'make a labyrinth, give letters to persons who have none, and write both into the sources',
    )
    .option('--seed <number>', 'the same seed makes the same labyrinth (default: 1)', seedNumber)
    .option('--exit <person=exit>', 'where a person must come out; may be repeated', collect)
    .option('--new-letters', "also replace the letters that this case's persons have")
    .addOption(formatOption('text', 'json'))
    .addHelpText(
      'after',
      examples(
        ['labyrinth my-case', 'see who comes out where'],
        ['labyrinth my-case --write', 'make a labyrinth'],
        ['labyrinth my-case --write --seed 7', 'make another, with the same exits'],
        ['labyrinth my-case --write --exit cook=green', 'send the cook to the finale card at exit green'],
      ),
    )
    .action(async (path, options) => (await import('../actions/labyrinth.js')).labyrinth(path, options));
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
