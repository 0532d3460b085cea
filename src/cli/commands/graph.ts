import type { Command } from 'commander';

export function defineGraph(program: Command): void {
  program.command('graph').description('draw the reachability graph');
}
