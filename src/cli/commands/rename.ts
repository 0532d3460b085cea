import type { Command } from 'commander';

export function defineRename(program: Command): void {
  program.command('rename').description('rename a card, fact or location everywhere');
}
