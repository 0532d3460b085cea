// Seeded cases of the published games' size, and larger, as source files by path. In a deck or clock
// case every card is reachable, and the evidence comes from a real play. It needs a build, for the runtime.
// Usage: node scripts/bench/generate.mjs deck|clock|box|DESIGN FOLDER [SEED] [SCALE]
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stringify } from 'yaml';
import { clockPlot } from './generate/clock.mjs';
import { deckPlot } from './generate/deck.mjs';
import { DESIGNS } from './generate/designs.mjs';
import { Dice, times } from './generate/dice.mjs';
import { makeAllReachable, playThrough } from './generate/plays.mjs';
import { makeEvidence, VARIANTS, weave } from './generate/plot.mjs';
import { writeCase } from './generate/write.mjs';

const HOURS_IN_A_BOX = [5, 9, 10, 10];

/** Seeds take the variants in turn: `loose`, `tight`, `tangled`. */
export function variantOf(seed) {
  const names = Object.keys(VARIANTS);
  return names[seed % names.length];
}

/** 56 cards in 15 decks, times `scale`. It has 24 actions, or 16 if it is tight. */
export function generateDeckCase(seed, scale = 1, variant = variantOf(seed)) {
  const dice = new Dice(seed);
  const plot = deckPlot(`deck-${variant}-${seed}`, dice, { scale, actions: variant === 'tight' ? 16 : 24 });
  return complete(plot, dice, VARIANTS[variant], 6);
}

/** 110 cards over 12 hours, times `scale`. */
export function generateClockCase(seed, scale = 1, variant = variantOf(seed)) {
  const size = { hours: 12 * scale, persons: 8 * scale };
  return clockCase(`clock-${variant}-${seed}`, new Dice(seed), size, VARIANTS[variant]);
}

/** A pack of four clock cases with 304 cards, times `boxes`. */
export function generateBox(seed, boxes = 1) {
  const dice = new Dice(seed);
  const files = {};
  const cases = times(HOURS_IN_A_BOX.length * boxes, (index) => {
    const id = `case-${index + 1}`;
    const size = { hours: HOURS_IN_A_BOX[index % HOURS_IN_A_BOX.length], persons: 4 };
    const sources = clockCase(id, dice, size, VARIANTS[variantOf(seed + index)]);
    for (const [path, text] of Object.entries(sources)) files[`${id}/${path}`] = text;
    return id;
  });
  return { 'pack.yaml': stringify({ format: 1, id: `box-${seed}`, title: `Box ${seed}`, cases }), ...files };
}

export const DESIGN_NAMES = Object.keys(DESIGNS);

/**
 * A case after one of the common designs. It is not played first, so it may have faults.
 * `size` is `full` or `small`, or some numbers to use in place of the full ones.
 */
export function generateDesign(name, seed, size = 'full') {
  const { make, sizes } = DESIGNS[name];
  const dice = new Dice(seed);
  const numbers = typeof size === 'string' ? sizes[size] : { ...sizes.full, ...size };
  return writeCase(make(`${name}-${seed}`, dice, numbers), dice);
}

export function writeFolder(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

function clockCase(id, dice, size, variant) {
  return complete(clockPlot(id, dice, { ...size, gain: variant.gain }), dice, variant, 5);
}

function complete(plot, dice, variant, questions) {
  weave(plot, dice, variant);
  makeAllReachable(plot, dice);
  const { facts } = playThrough(plot, dice);
  const evidence = times(questions, () => makeEvidence(plot, dice, facts, variant.clauses));
  return writeCase({ ...plot, evidence }, dice);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [kind, folder, seed = '1', scale = '1'] = process.argv.slice(2);
  const generate = new Map([
    ['deck', generateDeckCase],
    ['clock', generateClockCase],
    ['box', generateBox],
    ...DESIGN_NAMES.map((name) => [name, (number) => generateDesign(name, number)]),
  ]).get(kind);
  if (generate && folder && /^\d+$/.test(seed) && /^[1-9]\d*$/.test(scale)) {
    writeFolder(folder, generate(Number(seed), Number(scale)));
  } else {
    console.error('Usage: node scripts/bench/generate.mjs deck|clock|box|DESIGN FOLDER [SEED] [SCALE]');
    console.error(`The designs have one size: ${DESIGN_NAMES.join(', ')}.`);
    process.exitCode = 2;
  }
}
