import type { Command } from 'commander';

export function defineBuild(program: Command): void {
  program.command('build').description('check, then write the bundle');
}
