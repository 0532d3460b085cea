import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { compile } from '../../src/compile/compile.js';
import { readSources } from '../../src/host/node/read.js';
import type { Case } from '../../src/model/bundle.js';
import { Prover, solutionGoal } from '../../src/prove/prover.js';
import { replay } from '../../src/runtime/game.js';
import { CLI, casewright, ROOT, tempFolder } from './cli.js';

export const shipped = (name: string) => join(ROOT, 'cases', name);

export function casesIn(folder: string): Case[] {
  return compile(readSources({ folder })).cases.map(({ model }) => model);
}

/** A whole investigation that finds all of the evidence. */
export function solvingPlay(kase: Case): string[] {
  const reach = new Prover(kase).reach(solutionGoal(kase));
  if (reach.reachable !== true) throw new Error(`${kase.id} cannot be solved.`);
  return replay(kase, reach.play).state.over ? reach.play : [...reach.play, 'finish'];
}

export function writeSite(folder: string, out = tempFolder()) {
  const { status, stdout, stderr } = casewright(['site', folder, '--out', out]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return { out, stdout, address: (page = 'index.html') => pathToFileURL(join(out, page)).href };
}

/** Serves a folder below `prefix` as a plain web host would, at most until the test ends, and gives its address. */
export async function serve(folder: string, prefix: string, until?: AbortSignal): Promise<string> {
  const types = { html: 'text/html', js: 'text/javascript', css: 'text/css', svg: 'image/svg+xml' };
  const server = createServer(async (request, response) => {
    const path = request.url.split('?')[0].replace(/\/$/, '/index.html');
    const body = await readFile(join(folder, path.slice(prefix.length))).catch(() => undefined);
    if (!body || !path.startsWith(prefix)) response.writeHead(404).end();
    else response.writeHead(200, { 'Content-Type': types[path.split('.').at(-1)] ?? '' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  until?.addEventListener('abort', () => server.close().closeAllConnections());
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}${prefix}`;
}

/** Runs `casewright dev` until the test ends, and gives its address. */
export async function startStudio(folder: string, flags = ['--port', '0']): Promise<string> {
  const child = spawn(process.execPath, [CLI, 'dev', folder, ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill());
  const [first] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
  const address = /http:\S+/.exec(String(first))?.[0];
  if (!address) throw new Error(`The studio did not start: ${first}`);
  return address;
}

export const SETTINGS = `format: 1
id: lost-kite
title: The Lost Kite
actions: 3
url: https://example.org/kite
data: { note: SECRET-case-data }
start:
  open: 1
decks:
  1: { id: secret-deck, title: SECRET deck title }
facts:
  secret-string-was-cut: SECRET sentence about the string.
questions:
  - ask: Who cut the string?
    options: [The gardener, The vicar]
    answer: The vicar
    explanation: He wanted his weathercock back.
    evidence: secret-string-was-cut and shears
ratings:
  - { points: 1, text: The kite flies again. }
  - { points: 0, text: The kite is gone for good. }
`;

export const CARDS = `---
deck: 1
---

SECRET note of the designer.

## The green

A kite went up at noon, and did not come down.

## Study the string

\`\`\`yaml
cost: 1
learn: secret-string-was-cut
data: { note: SECRET-card-data }
\`\`\`

It was cut, and cleanly.

## Shears

\`\`\`yaml
cost: 1
front: Search the vestry
requires: secret-string-was-cut
\`\`\`

A thread of kite string is caught in the hinge.
`;

/** A small sound case. All that is for the designer alone has "secret" in it. */
export function kite(changes: Record<string, string> = {}): string {
  return tempFolder({ 'case.yaml': SETTINGS, 'cards.md': CARDS, ...changes });
}

/** The same with markup in its texts, and a picture with a script. */
export function kiteWithMarkup(): string {
  const markup = '<img src=x onerror=document.title=1><script>document.title=1</script>';
  return kite({
    'case.yaml': SETTINGS.replace('The Lost Kite', `"</title>${markup}"`),
    'cards.md': CARDS.replace(
      '## The green',
      `## Green ${markup}\n\n\`\`\`yaml\nimage: kite.svg\n\`\`\`\n\nSaid: ${markup}`,
    ),
    'kite.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"><script>window.ran = true</script><rect width="40" height="20"/></svg>',
  });
}
