import type { Command } from 'commander';
import type { BuildFlags } from '../actions/build.js';
import { checkingCommand, examples, PATH_HELP, pathText } from '../options.js';

export function defineBuild(program: Command): void {
  checkingCommand(program, 'build')
    .description('check, then write the bundle: JSON, types, pictures and test plays')
    .argument('[path]', PATH_HELP)
    .option(
      '--out <folder>',
      'where to write it (default: dist/<id>); several bundles go in <folder>/<id>',
      pathText,
    )
    .option('--with-runtime', 'add the runtime and its types, so that an app needs no other package')
    .option(
      '--obscure',
      'keep the solution from being read at a glance; leaves out bundle.json and traces.json',
    )
    .option('--watch', 'build again after each change')
    .addHelpText(
      'after',
      examples(
        ['build my-case', 'write dist/my-case'],
        ['build my-pack --out app/pack', 'write the whole pack into an app'],
        ['build my-pack --with-runtime', 'write a package that needs no other'],
        ['build my-pack/second', 'write a bundle of that one case'],
      ),
    )
    .action(async (path: string | undefined, flags: BuildFlags & { watch?: boolean }) => {
      if (flags.watch) return (await import('../actions/build-watch.js')).watchAndBuild(path ?? '.', flags);
      const { build } = await import('../actions/build.js');
      await build(path ?? '.', flags);
    });
}
