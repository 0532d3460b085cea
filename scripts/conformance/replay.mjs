// Tests a runtime against dist/conformance, as the author of one in another language would.
import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';

const FOLDER = new URL('../../dist/conformance/', import.meta.url);

export function readSuite() {
  const read = (name, file) => JSON.parse(readFileSync(new URL(`${name}/${file}`, FOLDER), 'utf8'));
  return readdirSync(FOLDER).map((name) => ({
    name,
    bundle: read(name, 'bundle.json'),
    traces: read(name, 'traces.json').traces,
  }));
}

/** Where the runtime first departs from the suite, or undefined if it never does. */
export function firstDifference(runtime, suite) {
  for (const { name, bundle, traces } of suite) {
    for (const trace of traces) {
      const kase = bundle.cases.find(({ id }) => id === trace.case);
      let played = { state: runtime.startGame(kase, trace.carried ?? []) };
      for (const [index, expected] of [trace.start, ...trace.steps].entries()) {
        if (index > 0) played = runtime.stepText(kase, played.state, expected.move);
        const field = differingField(runtime, kase, played, expected);
        if (field) return `${name}, ${trace.case}, ${trace.name}, step ${index}: ${field}`;
      }
    }
  }
  return undefined;
}

function differingField(runtime, kase, { state, miss }, expected) {
  if (!isDeepStrictEqual(state, expected.state)) return 'state';
  if (!isDeepStrictEqual(miss, expected.miss)) return 'miss';
  if (!isDeepStrictEqual(runtime.legalMoves(kase, state).sort(), expected.legal.toSorted())) return 'legal';
  if (expected.refused.some(({ move, reason }) => runtime.stepText(kase, state, move).reason !== reason))
    return 'refused';
  return isDeepStrictEqual(runtime.playerView(kase, state), expected.view) ? undefined : 'view';
}
