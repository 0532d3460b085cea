import type { Command } from 'commander';

export function defineExplain(program: Command): void {
  program.command('explain').description('say how a card, fact or answer can be had, or why not');
}
