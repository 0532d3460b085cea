import { join } from 'node:path';
import { bundled } from '../../bundled.mjs';
import { measureEditor } from '../editor.mjs';
import { generateBox, writeFolder } from '../generate.mjs';
import { shipped, timed } from '../race.mjs';

export const target = 'an edit to text in a box in 20 ms';

export async function measure({ scratch }) {
  const script = await bundled(new URL('../edit-text.mjs', import.meta.url));
  const box = writeFolder(join(scratch, 'box'), generateBox(3));
  const works = {
    'Check again after an edit to text, in box 3': JSON.parse(timed([script, box]).stdout),
    'From an edit to a name error in the editor, in low-water': await measureEditor(shipped('low-water')),
  };
  return Object.entries(works).map(([work, { median, worst }]) => ({
    Work: work,
    'Median, ms': Math.round(median),
    'Worst, ms': Math.round(worst),
  }));
}
