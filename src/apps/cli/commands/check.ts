import type { Command } from 'commander';
import type { CheckFlags } from '../actions/check.js';
import { examples, formatOption, limitOption, PATH_HELP, strictOption } from '../options.js';

export function defineCheck(program: Command): void {
  program
    .command('check')
    .description('validate, and prove reachability, solvability and soft-locks')
    .argument('[path...]', PATH_HELP)
    .addOption(formatOption('text', 'json', 'github', 'sarif'))
    .addOption(strictOption())
    .addOption(limitOption())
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
