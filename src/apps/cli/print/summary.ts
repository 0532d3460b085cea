import type { Layout } from '../../../output/print/options.js';
import { count, slashed } from '../terminal.js';
import type { Flags } from './flags.js';
import type { Job } from './jobs.js';

const WHAT_NEXT: Record<Layout, string> = {
  'long-edge': 'Print at 100%, on both sides, flipped on the long edge.',
  'short-edge': 'Print at 100%, on both sides, flipped on the short edge.',
  fold: 'Print at 100%, on one side. Fold and glue each sheet of cards before you cut it.',
  shop: 'Each card is two pages: its visible side, then its hidden side. Tell the shop that the files are RGB, not PDF/X.',
  images:
    'The pictures are RGB, at 300 dpi with bleed. Boards and rules are in table.pdf, which any PDF layout writes.',
  tts: 'Copy the JSON file to the folder "Saves/Saved Objects" of Tabletop Simulator.',
  script: 'The script gives the whole case away.',
};

export function summaryOf(job: Job, paths: string[], flags: Flags): string[] {
  const stale = job.staleSheets ?? [];
  const sheets = `The sheets of ${stale.join(' and ')} have changed. To get them, print without --since.`;
  return [cardsWritten(job, paths, flags), ...(stale.length > 0 ? [sheets] : [])];
}

function cardsWritten({ order, folder }: Job, paths: string[], flags: Flags): string {
  const { model, only } = order;
  if (only?.length === 0) return `${model.title}: no card prints otherwise than in ${flags.since}.`;
  const numbers = flags.since === undefined ? '' : ` (${only?.map(({ number }) => number).join(', ')})`;
  const pictures = paths.filter((path) => path.endsWith('.png'));
  const folders = [...new Set(pictures.map((path) => path.replace(/[^/]+$/, '')))];
  const written = [
    ...paths.filter((path) => !path.endsWith('.png')),
    ...(pictures.length > 0 ? [`${count(pictures.length, 'picture')} (in ${folders.join(' and ')})`] : []),
  ];
  const cards = count((only ?? model.cards).length, 'card');
  return `${model.title}: ${cards}${numbers}. Wrote ${written.join(', ')} to ${slashed(folder)}`;
}

export function adviceFor(layout: Layout, flags: Flags): string[] {
  const advice: [applies: boolean, text: string][] = [
    [true, WHAT_NEXT[layout]],
    [
      layout === 'tts' && flags.url === undefined,
      'Its pictures load on this computer only. To play with others, serve the folder and give its address as --url.',
    ],
    [layout === 'tts' && flags.url !== undefined, `Serve the output folder at ${flags.url}`],
    [
      flags.fonts !== undefined,
      '--fonts only fills in letters that other fonts lack. To set the cards in a font, name it under "look".',
    ],
  ];
  return advice.filter(([applies]) => applies).map(([, text]) => text);
}
