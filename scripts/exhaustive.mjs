// Compares every verdict of each engine with exhaustive search, on many small random cases of each kind.
// Usage: npm run exhaustive -- [CASES] [FIRST SEED] [MOST CARDS] [--kind WORD] [--only search|solver|check]
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { bundled } from './bundled.mjs';

const options = { kind: { type: 'string', default: '' }, only: { type: 'string', multiple: true } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
// Without a number of cards, each kind has its own.
const [cases = 5000, firstSeed = 0, mostCards] = positionals.map(Number);
const script = await bundled(new URL('../test/prove/differences.mjs', import.meta.url));
const { compare, GENERATORS } = await import(pathToFileURL(script).href);

function compareOrFail(kase) {
  try {
    return compare(kase, values.only);
  } catch (error) {
    return { differences: [error.stack], softLocks: 0 };
  }
}

for (const [kind, generate] of Object.entries(GENERATORS).filter(([name]) => name.includes(values.kind))) {
  let wrong = 0;
  let softLocks = 0;
  let leftOpen = 0;
  for (let seed = firstSeed; seed < firstSeed + cases; seed++) {
    const result = compareOrFail(generate(seed, mostCards));
    softLocks += result.softLocks;
    if (result.isLeftOpen) leftOpen++;
    if (result.differences.length === 0) continue;
    wrong++;
    console.log(`${kind} seed ${seed}: ${result.differences.join('; ')}`);
  }
  const outcome = `${wrong} with a difference, ${leftOpen} too large for the solver alone`;
  console.log(`${cases} cases, ${kind}, ${softLocks} soft-locking moves: ${outcome}`);
  if (wrong > 0) process.exitCode = 1;
}
