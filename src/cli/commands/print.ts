import type { Command } from 'commander';

export function definePrint(program: Command): void {
  program.command('print').description('write print-and-play PDFs');
}
