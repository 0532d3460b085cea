import type { Command } from 'commander';

export function defineDev(program: Command): void {
  program.command('dev').description('open the studio');
}
