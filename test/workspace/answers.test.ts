import { expect, test } from 'vitest';
import { readSources } from '../../src/host/node/read.js';
import { jobServer } from '../../src/workspace/jobs/serve.js';
import { Workspace } from '../../src/workspace/workspace.js';
import { shipped } from '../support/web-cases.js';

/** All lanes share one server here, which is the worst case for answers that leak into each other. */
function open() {
  const serve = jobServer();
  const startThread = ({ onMessage }) => ({ send: (request) => serve(request).then(onMessage), stop() {} });
  const project = new Workspace({ read: readSources, startThread }).open({
    folder: shipped('low-water'),
    only: '4-last-night',
  });
  const [kase] = project.current().compiled.cases;
  project.stop();
  return (question) => project.ask(kase, question, new AbortController().signal);
}

test('an answer does not depend on what was asked before', async () => {
  const question = { kind: 'explain', key: 'card:half-crown' };
  const fresh = await open()(question);
  const ask = open();
  await ask({ kind: 'graph' });
  await ask({ kind: 'outlook', moves: [] });
  await ask({ kind: 'explain', key: 'solution' });
  expect(fresh.play.length).toBeGreaterThan(0);
  expect(await ask(question)).toEqual(fresh);
});
