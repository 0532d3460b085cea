import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { casewright, ROOT, tempFolder } from '../../support/cli.js';
import { kite, kiteWithMarkup, startStudio } from '../../support/web-cases.js';

/** Unlike `fetch`, this sends the path and the Host header as they are given. */
async function call(address: string, path: string, { body = '', ...options } = {}) {
  const [response] = await once(request(address, { path, ...options }).end(body), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function updatesUntilProved(address: string) {
  const [response] = await once(request(address, { path: '/events' }).end(), 'response');
  const updates = [];
  for await (const line of createInterface(response)) {
    if (line.startsWith('data: ')) updates.push(JSON.parse(line.slice('data: '.length)));
    if (updates.at(-1)?.complete) break;
  }
  response.on('error', () => {}).destroy();
  return updates;
}

describe('the studio’s server', () => {
  it('answers only at its own address, and only to its own page', async () => {
    const address = await startStudio(kite());
    const { port, origin, hostname } = new URL(address);
    const status = async (headers: object, path = '/') => (await call(address, path, { headers })).status;
    expect(hostname).toBe('127.0.0.1');
    expect(await status({ origin })).toBe(200);
    expect(await status({ host: `localhost:${port}` })).toBe(200);
    for (const path of ['/', '/events', '/studio.js']) {
      expect(await status({ host: `example.org:${port}` }, path)).toBe(403);
      expect(await status({ host: `127.0.0.1.example.org:${port}` }, path)).toBe(403);
      expect(await status({ origin: 'https://example.org' }, path)).toBe(403);
      expect(await status({ origin: 'null' }, path)).toBe(403);
    }
    expect((await call(address, '/')).headers['content-security-policy']).toContain("default-src 'none'");
  });

  it('serves no file by its name, and refuses malformed questions', async () => {
    const folder = tempFolder({ 'beside.txt': 'private', 'kite/case.yaml': 'format: 1\nid: a\ntitle: A\n' });
    const address = await startStudio(join(folder, 'kite'));
    for (const path of [
      '/case.yaml',
      '/../beside.txt',
      '/assets/../../beside.txt',
      '/%2e%2e/beside.txt',
      '/%',
      '//',
    ]) {
      expect((await call(address, path)).status).toBe(404);
    }
    const ask = async (body: string) => (await call(address, '/ask', { method: 'POST', body })).status;
    for (const body of ['', '{', 'null', '{"kind":"simulate","version":"v","plays":1e9}'])
      expect(await ask(body)).toBe(400);
    expect(await ask('{"kind":"graph","version":"old"}')).toBe(409);
    expect((await call(address, '/', { method: 'DELETE' })).status).toBe(405);
  });

  it.each([[[]], [['--read-only']]])('still has the routes of the first release, with %j', async (flags) => {
    const address = await startStudio(kiteWithMarkup(), ['--port', '0', ...flags]);
    const [draft, ...proofs] = await updatesUntilProved(address);
    const [{ model, version, places }] = draft.cases;
    expect(draft).toMatchObject({ type: 'draft', errors: [], cases: [{ stale: false }] });
    expect(places).toHaveLength(3);
    expect(proofs.at(-1)).toMatchObject({ revision: draft.revision, summaries: [{ par: 2 }] });

    const ask = async (question: object) => {
      const body = JSON.stringify({ version, ...question });
      return JSON.parse((await call(address, '/ask', { method: 'POST', body })).body);
    };
    expect(await ask({ kind: 'explain', key: 'card:nothing' })).toBeNull();
    expect((await ask({ kind: 'graph' })).svg).toContain('<svg');
    expect(await ask({ kind: 'outlook', moves: ['read study-the-string'] })).toEqual({
      solvable: true,
      rest: ['read shears'],
    });
    for (const path of ['studio.js', 'studio.css', model.cards[0].image])
      expect((await call(address, `/${path}`)).status).toBe(200);
  });

  it('explains a port that is in use, a bad port and a folder with no case', async () => {
    const folder = kite();
    const { port } = new URL(await startStudio(folder));
    const failures = [
      [[folder, '--port', port], `Cannot use port ${port}: another program is using it.`],
      [[folder, '--port', '70000'], 'from 0 to 65535'],
      [[tempFolder()], 'There is no case or pack'],
    ] as const;
    for (const [args, message] of failures) {
      const { status, stderr } = casewright(['dev', ...args]);
      expect(status).toBe(2);
      expect(stderr).toContain(message);
    }
  });
});

describe('casewright check', () => {
  it('loads none of the studio, the site or the watcher', () => {
    const hooks = `import { appendFileSync } from 'node:fs';
      export function load(url, context, next) {
        appendFileSync(new URL('loaded.txt', import.meta.url), url + '\\n');
        return next(url, context);
      }`;
    const register =
      "require('node:module').register('./hooks.mjs', require('node:url').pathToFileURL(__filename));";
    const spy = tempFolder({ 'hooks.mjs': hooks, 'register.cjs': register });
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(join(spy, 'register.cjs'))}` };
    expect(casewright(['check', kite()], { env }).status).toBe(0);

    const loaded = readFileSync(join(spy, 'loaded.txt'), 'utf8').trim().split('\n');
    const code = loaded
      .filter((url) => url.startsWith('file:'))
      .map((url) => readFileSync(new URL(url), 'utf8'));
    expect(code).toContain(readFileSync(join(ROOT, 'dist/cli.js'), 'utf8'));
    expect(loaded).not.toContain('node:http');
    for (const trace of [
      'text/event-stream',
      'casewrightContents',
      'ignorePermissionErrors',
      'flowchart LR',
    ]) {
      expect(code.some((text) => text.includes(trace))).toBe(false);
    }
  });
});
