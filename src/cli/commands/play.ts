import type { Command } from 'commander';

export function definePlay(program: Command): void {
  program.command('play').description('play in the terminal, or replay a file of moves');
}
