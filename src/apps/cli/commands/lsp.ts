import { type Command, Option } from 'commander';
import { examples } from '../options.js';

export function defineLsp(program: Command): void {
  program
    .command('lsp')
    .description('run the language server, which an editor starts for you')
    .option('--stdio', 'talk over standard input and output (the default, and the only way)')
    // Some editors add this by themselves. The server's library reads it, and ends when that process does.
    .addOption(new Option('--clientProcessId <pid>').hideHelp())
    .addHelpText('after', examples(['lsp --stdio', "the command to put in your editor's settings"]))
    .action(async () => {
      if (process.stdin.isTTY) process.stderr.write('Waiting for an editor. Press Ctrl-C to stop.\n');
      // Built on its own, because it starts itself again as a worker and ships in the VS Code extension.
      await import(new URL('lsp.js', import.meta.url).href);
    });
}
