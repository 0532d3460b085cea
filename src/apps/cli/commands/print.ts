import { type Command, InvalidArgumentError, Option } from 'commander';
import { parseSize, SIZE_ADVICE, type Size } from '../../../model/card-sizes.js';
import { languageOption } from '../language-option.js';
import { caseOption, examples, formatOption, limitOption, PATH_HELP, pathText } from '../options.js';

const MILLIMETRES = /^[+-]?(\d+\.?\d*|\.\d+)(mm)?$/;
/** More would push the backs off Letter paper. */
const MOST_DRIFT = 5;
const MOST_BLEED = 10;
/** In millimetres. A pixel is one of 300 to the inch. */
const UNITS: Record<string, number> = { in: 25.4, px: 25.4 / 300 };
const LAYOUTS = ['long-edge', 'short-edge', 'fold', 'shop', 'images', 'tts', 'script'];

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
  const [, number = '', unit = ''] = /^(.*?)(px|in)?$/s.exec(text.trim()) ?? [];
  const length = millimetres(number) * (UNITS[unit] ?? 1);
  if (length >= 0 && length <= MOST_BLEED) return length;
  throw new InvalidArgumentError(
    `It must be a length from 0 to ${MOST_BLEED} mm, such as 3, 0.125in or 36px.`,
  );
}

function size(text: string): Size {
  const parsed = parseSize(text);
  if (parsed) return parsed;
  throw new InvalidArgumentError(SIZE_ADVICE);
}

function address(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^(https?|file):$/.test(url.protocol) && !/[?#]/.test(url.href)) return url.href;
  throw new InvalidArgumentError('It must be the address of a folder, such as https://example.org/my-case/.');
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
  const layout = new Option(
    '--layout <layout>',
    'duplex on either edge, fold-over, one card a page, PNGs, Tabletop Simulator, or a script to proofread',
  );
  program
    .command('print')
    .description('write the cards, boards and solution as PDFs, pictures or a virtual table')
    .argument('[path]', PATH_HELP)
    .option('--out <folder>', 'where to write them (default: print/<id>)', pathText)
    .addOption(caseOption('only this case of a pack'))
    .addOption(languageOption())
    .option('--paper <size>', 'a4 or letter', paper, 'a4')
    .addOption(layout.choices(LAYOUTS).default('long-edge'))
    .option('--offset <right,down>', 'move the backs by these millimetres, for a printer that drifts', offset)
    .option('--crop-marks', 'show where to cut (default, but for --layout shop)')
    .option('--no-crop-marks', 'leave the crop marks out')
    .option('--bleed <mm>', 'the colour beyond the cut (default: 3 for shop, 37.5px for images)', bleed)
    .option(
      '--size <size>',
      'of every card: mini, bridge, poker, tarot, square, large, or mm as in 60x90',
      size,
    )
    .option('--url <address>', 'for --layout tts, where the output folder will be served', address)
    .option('--low-ink', 'no large areas of colour')
    .option('--large-cards', 'print every card at the large size')
    .option('--fonts <folder>', 'more fonts, for scripts that the built-in ones lack', pathText)
    .option('--only <cards>', 'write just these cards, decks or locations to reprint.pdf', names)
    .option(
      '--since <old>',
      'write just the cards that differ from a folder, bundle or git revision',
      pathText,
    )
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
        ['print --since v1.0', 'the cards that have changed since that git tag'],
        ['print --layout images --size poker', 'a PNG of each side, for print on demand'],
      ),
    )
    .action(async (path, flags) => {
      const { print } = await import('../actions/print.js');
      await print(path, flags);
    });
}
