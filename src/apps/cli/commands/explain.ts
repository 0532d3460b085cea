import type { Command } from 'commander';
import type { InsightFlags } from '../insight/open.js';
import { caseOption, examples, formatOption, limitOption } from '../options.js';

export function defineExplain(program: Command): void {
  program
    .command('explain')
    .description('say how a card, fact or answer can be had, or why not')
    .usage('[options] [path] <name>')
    .argument('[path]', 'a case or a pack (default: the current folder)')
    .argument(
      '[name...]',
      'a card by id, title or number; a fact, location, deck or token; a question, as Q1; or "solution"',
    )
    .addOption(caseOption('the case of a pack'))
    .addOption(formatOption('text', 'json'))
    .addOption(limitOption())
    .addHelpText(
      'after',
      examples(
        ['explain my-case solution', 'the cheapest route, and what can shut it'],
        ['explain my-case "Greasy glove"', 'a card, by its title'],
        ['explain 8.3', 'a card of the case in this folder, by its number'],
        ['explain my-box Q2 --case second', 'the evidence of a question, in one case of a pack'],
      ),
    )
    .action(async (first: string | undefined, words: string[], flags: InsightFlags) => {
      const { explainCommand } = await import('../actions/explain.js');
      explainCommand(first, words, flags);
    });
}
