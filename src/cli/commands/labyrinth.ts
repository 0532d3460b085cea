import type { Command } from 'commander';

export function defineLabyrinth(program: Command): void {
  program.command('labyrinth').description('show or make the labyrinth');
}
