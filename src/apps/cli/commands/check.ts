import type { Command } from 'commander';
import type { CheckFlags } from '../actions/check.js';
import { checkingCommand, examples, PATH_HELP } from '../options.js';

export function defineCheck(program: Command): void {
  checkingCommand(program, 'check')
    .description('validate, and prove reachability, solvability and soft-locks')
    .argument('[path...]', PATH_HELP)
    .addHelpText(
      'after',
      examples(
        ['check', 'check the case or pack in this folder'],
        ['check cases --strict', 'check all below "cases", and fail on warnings too'],
        ['check --format github', 'annotate a pull request in GitHub Actions'],
      ),
    )
    .action(async (paths: string[], flags: CheckFlags) => {
      const { check } = await import('../actions/check.js');
      await check(paths, flags);
    });
}
