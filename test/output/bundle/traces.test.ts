import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { build } from '../../../src/index.js';
import { findCase, isClosed, legalMoves, openBundle, startGame, step } from '../../../src/runtime/index.js';
import { fetePack } from '../../apps/cli/samples.js';
import { schemaErrors } from '../../apps/cli/schemas.js';
import { casewright, ROOT, tempFolder } from '../../support/cli.js';

const readJson = (folder, name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));

/** Plays every trace of a built folder against its bundle.json, and gives the last state of each. */
function playTraces(folder) {
  const { bundle } = openBundle(readJson(folder, 'bundle.json'));
  return readJson(folder, 'traces.json').traces.map(({ case: id, name, start, steps }) => {
    const kase = findCase(bundle, id);
    let state = startGame(kase, start.state.carried ?? []);
    expect({ state, legal: legalMoves(kase, state) }).toMatchObject(start);
    for (const expected of steps) {
      ({ state } = step(kase, state, expected.move));
      expect({ move: expected.move, state, legal: legalMoves(kase, state) }).toMatchObject(expected);
    }
    expect(isClosed(kase, state)).toBe(true);
    return { name, state };
  });
}

describe('traces.json', () => {
  const folder = tempFolder();
  beforeAll(() => build(fetePack(), folder));

  test('holds the par play of each case, with a perfect finale', () => {
    const pars = playTraces(folder).filter(({ name }) => name === 'par');
    expect(pars.map(({ state }) => state.moves)).toEqual([
      ['read greet-the-judge', 'read lift-the-cloth', 'finish', 'answer 1 1 The judge'],
      ['wait', 'read the-ladder', 'finish', 'accuse sexton'],
    ]);
  });

  test('holds other plays, which differ', () => {
    const plays = playTraces(folder).map(({ state }) => state.moves.join());
    expect(new Set(plays).size).toBeGreaterThan(5);
  });
});

test('every shipped case builds to a bundle that fits the schema, has its pictures and plays its traces', () => {
  const out = tempFolder();
  const { ok, bundles } = casewright(['build', 'cases', '--out', out, '--format', 'json']).json;
  expect(ok).toBe(true);
  for (const { folder } of bundles) {
    const bundle = readJson(folder, 'bundle.json');
    expect(schemaErrors('bundle', bundle)).toEqual([]);
    const pictures = JSON.stringify(bundle).match(/(?<=")assets\/[^"]+/g) ?? [];
    expect(pictures.filter((path) => !existsSync(join(folder, path)))).toEqual([]);
    expect(playTraces(folder).length).toBeGreaterThan(bundle.cases.length);
  }
});

// Apps keep the bundles that they were given. If this fails, mend the runtime; never rebuild the fixture.
test('a bundle from the first release of format 1 still loads and plays', () => {
  const folder = join(ROOT, 'test/fixtures/format-1/bundle');
  expect(schemaErrors('bundle', readJson(folder, 'bundle.json'))).toEqual([]);
  expect(playTraces(folder)).toHaveLength(10);
});
