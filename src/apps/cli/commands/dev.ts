import { type Command, InvalidArgumentError } from 'commander';
import type { DevOptions } from '../actions/dev.js';
import { examples, limitOption } from '../options.js';

const LAST_PORT = 65_535;

export function defineDev(program: Command): void {
  program
    .command('dev')
    .description('start the studio: write the case, ask why, and playtest it in a browser')
    .argument('[path]', 'a case or a pack (default: the current folder)')
    .option(
      '--port <number>',
      'the port on 127.0.0.1; 0 for any (default: the first free one from 4770)',
      portNumber,
    )
    .option('--read-only', 'only show the case, and never write to its files')
    .addOption(limitOption())
    .addHelpText(
      'after',
      examples(
        ['dev my-case', 'then open the address that it prints, and write there or in your own editor'],
        ['dev my-pack --port 8080', 'all cases of a pack, on a port of your choice'],
      ),
    )
    .action(async (path: string | undefined, options: DevOptions) => {
      const { dev } = await import('../actions/dev.js');
      await dev(path, options);
    });
}

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LAST_PORT) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 0 to ${LAST_PORT}.`);
}
