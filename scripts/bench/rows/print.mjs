import { join } from 'node:path';
import { generateBox, generateClockCase, generateDeckCase, writeFolder } from '../generate.mjs';
import { CLI, shipped, timed } from '../race.mjs';

export const target = 'each under 700 MB';

/** Once each: memory hardly varies from run to run, and forty cases take minutes. */
export function measure({ scratch }) {
  const generated = (name, files) => writeFolder(join(scratch, `print-${name}`), files);
  const works = [
    ['lily-house', shipped('lily-house')],
    ['lily-house as images', shipped('lily-house'), '--layout', 'images'],
    ['low-water', shipped('low-water')],
    // Some generated cards have more instructions than a small card holds.
    ['one large deck case', generated('deck', generateDeckCase(1, 11)), '--large-cards'],
    ['one large clock case', generated('clock', generateClockCase(2, 6)), '--large-cards'],
    ['forty cases', generated('forty', generateBox(1, 10)), '--large-cards'],
  ];
  return works.map(([name, folder, ...flags], index) => {
    const out = join(scratch, `printed-${index}`);
    const { ms, megabytes, stdout } = timed([CLI, 'print', folder, '--draft', '--out', out, ...flags]);
    const cards = [...stdout.matchAll(/: (\d+) cards?\. Wrote/g)].reduce(
      (sum, [, count]) => sum + Number(count),
      0,
    );
    return { Case: name, Cards: cards, 'print, s': (ms / 1000).toFixed(1), MB: Math.round(megabytes) };
  });
}
