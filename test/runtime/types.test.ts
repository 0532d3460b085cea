import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, tempFolder } from '../support/cli.js';

// The compiler fails on an expected error that does not come, so both directions are tested.
const APP = `
import * as runtime from ${JSON.stringify(join(ROOT, 'src/runtime/index.js'))};

type CaseOf<Id extends string, Card extends string> = runtime.Case<{
  case: Id; card: Card; fact: 'debts'; location: never; district: never; person: 'ada'; cardData: { sound: string };
}>;
declare const bundle: runtime.Bundle<CaseOf<'one', 'desk' | 'ada'> | CaseOf<'two', 'attic'>>;
declare const plain: runtime.Bundle;

const one = runtime.findCase(bundle, 'one');
const state = runtime.startGame(one);
const stepped = runtime.step(one, state, 'read desk');
if (stepped.ok) stepped.state.read satisfies ('desk' | 'ada')[];
for (const move of runtime.legalMoves(one, state)) runtime.step(one, state, move);
runtime.replay(one, ['players 2', 'finish', 'answer 1 1 Anything', 'accuse ada']);
runtime.stepText(one, state, runtime.playerView(one, state).moves.join());
runtime.saveGame(state, one);
runtime.playerView(one, state).read[0]?.hidden?.data?.sound satisfies string | undefined;
[state].map(runtime.saveGame);
plain.cases.map(runtime.startGame);

const campaign = runtime.startCampaign(bundle);
const game = runtime.currentGame(bundle, campaign);
const moved = runtime.step(game.kase, game.state, 'read attic');
if (moved.ok) runtime.saveCampaign(runtime.updateCampaign(campaign, moved.state));
const opened = runtime.openBundle(bundle);
if (opened.ok) opened.bundle.cases[0].id satisfies 'one' | 'two';

// @ts-expect-error
runtime.step(one, state, 'read dsek');
// @ts-expect-error
runtime.step(one, state, 'accuse desk');
// @ts-expect-error
runtime.replay(one, ['read attic']);
// @ts-expect-error
runtime.step(runtime.findCase(bundle, 'two'), state, 'wait');
// @ts-expect-error
runtime.findCase(bundle, 'three');
// @ts-expect-error
runtime.findCase(plain, 'any').id;
`;

test("the runtime's functions take their ids from the case that they are given", () => {
  const compilerOptions = { strict: true, noEmit: true, module: 'NodeNext', target: 'ES2023', types: [] };
  const folder = tempFolder({ 'app.mts': APP, 'tsconfig.json': JSON.stringify({ compilerOptions }) });
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const { status, stdout } = spawnSync(process.execPath, [tsc, '-p', folder], { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
