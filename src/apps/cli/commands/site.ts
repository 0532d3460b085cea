import type { Command } from 'commander';
import type { SiteOptions } from '../actions/site.js';
import { languageOption } from '../language-option.js';
import { caseOption, examples, formatOption, pathText } from '../options.js';

export function defineSite(program: Command): void {
  program
    .command('site')
    .description('write a static site on which playtesters play in a browser')
    .argument('[path]', 'a case or a pack (default: the current folder)')
    .option('--out <folder>', 'where to write it (default: dist/<id>-site)', pathText)
    .addOption(caseOption('only this case of a pack'))
    .addOption(languageOption('only in this language (default: all, with a switch)'))
    .addOption(formatOption('text', 'json'))
    .addHelpText(
      'after',
      examples(
        ['site my-case --out site', 'then open site/index.html, or upload the folder'],
        ['site my-pack --case second', 'only one case of a pack'],
      ),
    )
    .action(async (path: string | undefined, options: SiteOptions) => {
      const { site } = await import('../actions/site.js');
      await site(path, options);
    });
}
