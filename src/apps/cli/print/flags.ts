import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { DEFAULT_OPTIONS, isDuplex, type PrintOptions } from '../../../output/print/options.js';

export interface Flags extends Partial<PrintOptions> {
  out?: string;
  case?: string;
  language?: string;
  fonts?: string;
  only?: string[];
  since?: string;
  draft?: boolean;
  limit?: number;
  format: string;
}

export function isReprint({ only, since }: Flags): boolean {
  return only !== undefined || since !== undefined;
}

/** Refuses a flag that would do nothing, since the designer expects something of it. */
export function optionsFrom(flags: Flags): PrintOptions {
  const options = { ...DEFAULT_OPTIONS, ...flags };
  const { layout } = options;
  const refusals: [applies: unknown, message: string, hint: string][] = [
    [
      flags.offset && !isDuplex(options),
      '--offset is for printing on both sides.',
      'Leave it out, or use --layout long-edge or short-edge.',
    ],
    [
      flags.bleed !== undefined && layout !== 'shop' && layout !== 'images',
      '--bleed is for one card a page.',
      'Add --layout shop or --layout images, or leave it out.',
    ],
    [
      flags.cropMarks && ['images', 'tts', 'script'].includes(layout),
      `--layout ${layout} has no crop marks.`,
      'Leave out --crop-marks.',
    ],
    [
      flags.url !== undefined && layout !== 'tts',
      '--url is for Tabletop Simulator.',
      'Add --layout tts. For QR cards, put "url" in case.yaml.',
    ],
    [
      isReprint(flags) && layout === 'tts',
      'A virtual table needs every card.',
      'Leave out --only and --since.',
    ],
    [
      flags.only && flags.since !== undefined,
      '--only and --since each choose the cards.',
      'Use one of them.',
    ],
    [
      flags.size && flags.largeCards,
      '--size and --large-cards each set the size of all cards.',
      'Use one of them.',
    ],
  ];
  const refusal = refusals.find(([applies]) => applies);
  if (refusal) throw new UsageProblem(refusal[1], refusal[2]);
  return options;
}
