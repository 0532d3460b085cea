import { Command, CommanderError } from 'commander';
import { defineAnalyze } from './commands/analyze.js';
import { defineBuild } from './commands/build.js';
import { defineCheck } from './commands/check.js';
import { defineDev } from './commands/dev.js';
import { defineDiff } from './commands/diff.js';
import { defineExplain } from './commands/explain.js';
import { defineFreeze } from './commands/freeze.js';
import { defineGraph } from './commands/graph.js';
import { defineInit } from './commands/init.js';
import { defineLabyrinth } from './commands/labyrinth.js';
import { defineLsp } from './commands/lsp.js';
import { definePlay } from './commands/play.js';
import { definePrint } from './commands/print.js';
import { defineRename } from './commands/rename.js';
import { defineSheet } from './commands/sheet.js';
import { defineSimulate } from './commands/simulate.js';
import { defineSite } from './commands/site.js';
import { defineStudio } from './commands/studio.js';
import { defineTranslate } from './commands/translate.js';
import { examples } from './options.js';
import { VERSION } from './version.js';

const CANNOT_RUN = 2;

const program = new Command('casewright')
  .description('Write card-driven detective games in Markdown and YAML, and prove that they can be solved.')
  .version(VERSION)
  .addHelpText(
    'after',
    examples(
      ['init my-case', 'start a case'],
      ['check my-case', 'find mistakes, and prove that it can be solved'],
      ['play my-case', 'play it in the terminal'],
      ['build my-case', 'write its bundle for an app'],
      ['help check', 'see the options of one command'],
    ),
  )
  .addHelpText(
    'after',
    '\nExit status: 0 passed, 1 the case has errors, 2 wrong usage or an unreadable path.',
  )
  // Commands inherit these two, so every usage error comes to `fail`.
  .exitOverride()
  .configureOutput({ outputError: () => {} });

defineInit(program);
defineCheck(program);
defineAnalyze(program);
defineBuild(program);
definePlay(program);
defineExplain(program);
defineGraph(program);
defineSimulate(program);
defineLabyrinth(program);
defineRename(program);
defineFreeze(program);
defineDiff(program);
defineTranslate(program);
defineSheet(program);
defineDev(program);
defineStudio(program);
defineSite(program);
definePrint(program);
defineLsp(program);

let failed = false;

async function fail(error: unknown): Promise<void> {
  if (error instanceof CommanderError && (error.exitCode === 0 || error.code === 'commander.help')) {
    process.exitCode = error.exitCode === 0 ? 0 : CANNOT_RUN;
    return;
  }
  process.exitCode = CANNOT_RUN;
  // Reporting can itself fail, when standard output is what broke.
  if (failed) return;
  failed = true;
  const args = process.argv.slice(2);
  const command = program.commands.find((one) => one.name() === args[0]);
  const { reportFailure } = await import('./failure.js');
  reportFailure(error, args, command?.name());
}

/** A reader that stops early, as `head` does, is no failure: work is finished, and conversations end. */
function onOutputError(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
  process.stdin.destroy();
}

process.stdout.on('error', onOutputError);
process.stderr.on('error', onOutputError);
process.on('uncaughtException', (error) => fail(error).finally(() => process.exit()));
// The process is left to end by itself, because exiting would cut off output that a pipe has not taken yet.
program.parseAsync().catch(fail);
