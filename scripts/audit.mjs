// Audits the verdicts on generated cases of the published games' size.
// Usage: npm run audit -- [CASES] [FIRST SEED] [PLAYS]
import { pathToFileURL } from 'node:url';
import { generateClockCase, generateDeckCase } from './bench/generate.mjs';
import { bundled } from './bundled.mjs';

const [cases = 30, firstSeed = 1, plays = 100] = process.argv.slice(2).map(Number);
const script = await bundled(new URL('../test/prove/audit.mjs', import.meta.url));
const { audit } = await import(pathToFileURL(script).href);

for (let seed = firstSeed; seed < firstSeed + cases; seed++) {
  for (const [kind, generate] of Object.entries({ deck: generateDeckCase, clock: generateClockCase })) {
    const { differences, moves, locksMet, compared, undecided } = audit(generate(seed), { seed, plays });
    const counts = `${moves} moves, ${locksMet} locks met, ${compared} verdicts compared, ${undecided} undecided`;
    console.log(`${kind} seed ${seed}: ${counts}`);
    for (const difference of differences) console.log(`  WRONG: ${difference}`);
    if (differences.length > 0) process.exitCode = 1;
  }
}
