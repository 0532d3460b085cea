import { type Command, Option } from 'commander';
import { examples, pathText } from '../options.js';

export function defineInit(program: Command): void {
  const system = new Option(
    '--system <system>',
    'deck: a budget of actions; clock: hours and an accusation; escape: codes and pairs; campaign: addresses and tokens',
  );
  program
    .command('init')
    .description('start a small, commented case')
    .argument('<dir>', 'the folder for it, which is made if need be; no file is ever overwritten', pathText)
    .addOption(system.choices(['deck', 'clock', 'escape', 'campaign']).default('deck'))
    .addHelpText(
      'after',
      examples(
        ['init my-case', 'start a case with decks, actions and questions'],
        ['init my-case --system clock', 'start one with hours, locations and a labyrinth'],
        ['init my-room --system escape', 'start an escape room, with codes, pairs and hints'],
        ['init my-pack --system campaign', 'start a pack of two cases that remember a choice'],
      ),
    )
    .action(async (folder, options) => (await import('../actions/init.js')).init(folder, options));
}
