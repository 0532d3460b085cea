import { type Command, InvalidArgumentError, Option } from 'commander';
import { caseOption, examples, formatOption, limitOption, PATH_HELP, pathText } from '../options.js';

const MILLIMETRES = /^[+-]?(\d+\.?\d*|\.\d+)(mm)?$/;
/** More would push the backs off Letter paper. */
const MOST_DRIFT = 5;
const MOST_BLEED = 10;

function millimetres(text: string): number {
  return MILLIMETRES.test(text.trim()) ? Number.parseFloat(text) : Number.NaN;
}

function offset(text: string): { x: number; y: number } {
  const [x = Number.NaN, y = Number.NaN, ...more] = text.split(',').map(millimetres);
  if (more.length === 0 && Math.abs(x) <= MOST_DRIFT && Math.abs(y) <= MOST_DRIFT) return { x, y };
  throw new InvalidArgumentError(
    `It must be two lengths from -${MOST_DRIFT} to ${MOST_DRIFT}, as in 1.5,-0.5.`,
  );
}

function bleed(text: string): number {
  const length = millimetres(text);
  if (length >= 0 && length <= MOST_BLEED) return length;
  throw new InvalidArgumentError(`It must be a length from 0 to ${MOST_BLEED}.`);
}

function paper(text: string): string {
  if (['a4', 'letter'].includes(text.toLowerCase())) return text.toLowerCase();
  throw new InvalidArgumentError('It must be a4 or letter.');
}

function names(text: string, earlier: string[] = []): string[] {
  const given = text.split(',').filter((name) => name.trim() !== '');
  if (given.length > 0) return [...earlier, ...given];
  throw new InvalidArgumentError('It must name at least one card.');
}

export function definePrint(program: Command): void {
  const layout = new Option('--layout <layout>', 'duplex on either edge, fold-over, or one card a page');
  program
    .command('print')
    .description('write print-and-play PDFs: the cards, the table and the solution')
    .argument('[path]', PATH_HELP)
    .option('--out <folder>', 'where to write them (default: print/<id>)', pathText)
    .addOption(caseOption('only this case of a pack'))
    .option('--paper <size>', 'a4 or letter', paper, 'a4')
    .addOption(layout.choices(['long-edge', 'short-edge', 'fold', 'shop']).default('long-edge'))
    .option('--offset <right,down>', 'move the backs by these millimetres, for a printer that drifts', offset)
    .option('--crop-marks', 'show where to cut (default, but for --layout shop)')
    .option('--no-crop-marks', 'leave the crop marks out')
    .option('--bleed <mm>', 'for --layout shop, the colour beyond the cut (default: 3)', bleed)
    .option('--low-ink', 'no large areas of colour')
    .option('--large-cards', 'print every card at the large size')
    .option('--fonts <folder>', 'more fonts, for scripts that the built-in ones lack', pathText)
    .option('--only <cards>', 'write just these cards, decks or locations to reprint.pdf', names)
    .option('--draft', 'print a case that compiles even if "check" finds errors in its logic')
    .addOption(limitOption())
    .addOption(formatOption('text', 'json'))
    .addHelpText(
      'after',
      examples(
        ['print my-case --out box', 'cards.pdf, table.pdf and solution.pdf'],
        ['print --paper letter --layout fold', 'for a printer that prints on one side'],
        ['print --offset 1,-0.5', 'backs 1 mm to the right and 0.5 mm up'],
        ['print --only 8.3,4,1-B2..1-B5', 'a card, a deck and a run of cards again'],
      ),
    )
    .action(async (path, flags) => {
      const { print } = await import('../actions/print.js');
      await print(path, flags);
    });
}
