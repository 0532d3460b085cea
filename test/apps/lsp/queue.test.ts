// A worker that never finishes stands in for a long proof, so that nothing here depends on speed.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { ProofQueue } from '../../../src/apps/lsp/proofs/queue.js';
import { tempFolder } from '../../support/cli.js';

const WORKER = `
  import { parentPort, workerData } from 'node:worker_threads';
  parentPort.on('message', ({ folder }) => {
    if (folder === 'crash') throw new Error('out of order');
    while (folder === 'deaf');
    if (folder === 'long') while (Atomics.load(workerData, 0) === 0);
    parentPort.postMessage({ result: [folder] });
  });`;
const script = pathToFileURL(join(tempFolder({ 'worker.mjs': WORKER }), 'worker.mjs'));

test.each(['long', 'deaf'])(
  'a %s proof gives way when it is cancelled, and its result is dropped',
  async (folder) => {
    const onFailure = vi.fn();
    const queue = new ProofQueue(script, onFailure);
    const results = [folder, 'other', folder].map((one) => queue.run({ folder: one }));
    queue.cancel(folder);
    expect(await Promise.all(results)).toEqual([undefined, ['other'], undefined]);
    expect(onFailure).not.toHaveBeenCalled();
  },
);

test('a worker that fails is reported and replaced', async () => {
  const onFailure = vi.fn();
  const queue = new ProofQueue(script, onFailure);
  const results = ['crash', 'other'].map((folder) => queue.run({ folder }));
  expect(await Promise.all(results)).toEqual([undefined, ['other']]);
  expect(String(onFailure.mock.calls)).toContain('out of order');
});
