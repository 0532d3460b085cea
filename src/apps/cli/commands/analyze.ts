import type { Command } from 'commander';
import type { CheckFlags } from '../actions/check.js';
import { checkingCommand, examples, PATH_HELP } from '../options.js';

export function defineAnalyze(program: Command): void {
  checkingCommand(program, 'analyze')
    .description('check, and give every verdict for every card')
    .argument('[path...]', PATH_HELP)
    .addHelpText(
      'after',
      examples(
        ['analyze my-case', "show each card's par, and what can soft-lock it"],
        ['analyze my-case --format json', 'give each verdict with the play that shows it'],
      ),
    )
    .action(async (paths: string[], flags: CheckFlags) => {
      const { check } = await import('../actions/check.js');
      await check(paths, { ...flags, analyze: true });
    });
}
