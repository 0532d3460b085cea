// A thread that never finishes stands in for a long proof, so that nothing here depends on speed.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { nodeHost } from '../../src/host/node/host.js';
import { Lane } from '../../src/workspace/jobs/lane.js';
import { tempFolder } from '../support/cli.js';

const THREAD = `
  import { parentPort } from 'node:worker_threads';
  parentPort.on('message', ({ job, unchanged }) => {
    if (job.kind === 'crash') throw new Error('out of order');
    while (job.kind === 'endless');
    parentPort.postMessage({ result: job.recording ? [[...job.recording.contents.keys()], unchanged] : job.kind });
  });`;
const host = nodeHost(pathToFileURL(join(tempFolder({ 'thread.mjs': THREAD }), 'thread.mjs')));
const always = new AbortController().signal;

test('an endless job gives way when it is cancelled, whether it runs or waits', async () => {
  const [lane, wanted] = [new Lane(host), new AbortController()];
  const results = [
    lane.run({ kind: 'endless' }, wanted.signal),
    lane.run({ kind: 'other' }, always),
    lane.run({ kind: 'endless' }, wanted.signal),
  ];
  wanted.abort();
  expect(await Promise.all(results)).toEqual([undefined, 'other', undefined]);
});

test('a thread is sent each file once, and one that fails is replaced and sent them again', async () => {
  const lane = new Lane(host);
  const art = new Uint8Array(3);
  const check = (text) =>
    lane.run({ kind: 'check', recording: { contents: new Map(Object.entries({ art, text })) } }, always);
  expect(await check('one')).toEqual([['art', 'text'], []]);
  expect(await check('two')).toEqual([['text'], ['art']]);
  await expect(lane.run({ kind: 'crash' }, always)).rejects.toThrow('out of order');
  expect(await check('two')).toEqual([['art', 'text'], []]);
});
