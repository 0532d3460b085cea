// Audits the verdicts on generated cases of the published games' size. Seeds take the common designs in turn.
// Usage: npm run audit -- [SEEDS] [FIRST SEED] [PLAYS]
import { pathToFileURL } from 'node:url';
import { DESIGN_NAMES, generateClockCase, generateDeckCase, generateDesign } from './bench/generate.mjs';
import { bundled } from './bundled.mjs';

const [seeds = DESIGN_NAMES.length, firstSeed = 1, plays = 100] = process.argv.slice(2).map(Number);
const script = await bundled(new URL('../test/prove/audit.mjs', import.meta.url));
const { audit } = await import(pathToFileURL(script).href);

for (let seed = firstSeed; seed < firstSeed + seeds; seed++) {
  const design = DESIGN_NAMES[seed % DESIGN_NAMES.length];
  const cases = {
    deck: generateDeckCase(seed),
    clock: generateClockCase(seed),
    [design]: generateDesign(design, seed),
  };
  for (const [kind, files] of Object.entries(cases)) {
    const { differences, moves, locksMet, compared, undecided } = audit(files, { seed, plays });
    const counts = `${moves} moves, ${locksMet} locks met, ${compared} verdicts compared, ${undecided} undecided`;
    console.log(`${kind} seed ${seed}: ${counts}`);
    for (const difference of differences) console.log(`  WRONG: ${difference}`);
    if (differences.length > 0) process.exitCode = 1;
  }
}
