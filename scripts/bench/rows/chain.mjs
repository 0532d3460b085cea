// Each card is locked by the one before. inkjs is left out, since one hub of so many choices is no story.
import { join } from 'node:path';
import { stringify } from 'yaml';
import { writeFolder } from '../generate.mjs';
import { CLI, timed } from '../race.mjs';

export const target = '9,000 locks in 5 s and 512 MB';

export function measure({ scratch }) {
  const chains = [
    [1000, 0],
    [9000, 0],
    [9000, 1],
  ];
  return chains.map(([length, cost], index) => {
    const folder = writeFolder(join(scratch, String(index)), chainOf(length, cost));
    const { ms, megabytes } = timed([CLI, 'check', folder]);
    return { Locks: length, 'Cost of each': cost, 'check, ms': Math.round(ms), MB: Math.round(megabytes) };
  });
}

function chainOf(length, cost) {
  const card = (place, keys) =>
    `## Room ${place}\n\n\`\`\`yaml\n${stringify({ deck: 1, learn: `key-${place}`, ...keys })}\`\`\`\n\nA door.\n`;
  const locked = Array.from({ length }, (_, last) =>
    card(last + 1, { requires: `key-${last}`, ...(cost > 0 && { cost }) }),
  );
  const settings = {
    format: 1,
    id: 'chain',
    title: 'Chain',
    ...(cost > 0 && { actions: cost * length }),
    start: { open: 1 },
    questions: [{ ask: 'What is in the last room?', answer: 'A door', evidence: `key-${length}` }],
  };
  return { 'case.yaml': stringify(settings), 'cards.md': [card(0), ...locked].join('\n') };
}
