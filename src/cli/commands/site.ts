import type { Command } from 'commander';

export function defineSite(program: Command): void {
  program.command('site').description('write a static site for playtesters');
}
