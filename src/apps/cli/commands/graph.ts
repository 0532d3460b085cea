import { type Command, Option } from 'commander';
import type { GraphFlags } from '../actions/graph.js';
import { caseOption, examples, limitOption } from '../options.js';

export function defineGraph(program: Command): void {
  program
    .command('graph')
    .description('draw the reachability graph')
    .argument('[path]', 'a case or a pack (default: the current folder)')
    .option('--out <file>', 'the file to write: .svg, .dot, .mmd or .json')
    .option('--focus <name>', 'show only what bears on one card, fact or question, or on "solution"')
    .addOption(caseOption('the case of a pack'))
    .addOption(
      new Option('--format <format>', 'print the graph in this form').choices(['svg', 'dot', 'mmd', 'json']),
    )
    .addOption(limitOption())
    .addHelpText(
      'after',
      examples(
        ['graph my-case --out map.svg', 'a picture, to open in a browser'],
        ['graph my-case --focus Q1 --out q1.svg', 'only what leads to the evidence of question 1'],
        ['graph my-case --format mmd', 'print a Mermaid flowchart, for a wiki'],
      ),
    )
    .action(async (path: string | undefined, flags: GraphFlags) => {
      const { graphCommand } = await import('../actions/graph.js');
      await graphCommand(path, flags);
    });
}
