// The studio's routes. Nothing is read from the disk by a name in a request: all is served from memory.
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { builtText } from '../../../host/node/built.js';
import { htmlShell } from '../../../output/site/html.js';
import { harmlessPicture } from '../../../output/site/pictures.js';
import type { Update } from '../protocol.js';
import type { Session } from '../session.js';
import { isOwn, PICTURE_POLICY, POLICY, SAFE_HEADERS } from './guard.js';
import { readQuery } from './query.js';

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json'],
  ['.txt', 'text/plain; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
]);

export function studioServer(session: Session): Server {
  const shell = {
    title: 'Casewright',
    language: 'en',
    policy: POLICY,
    style: 'studio.css',
    scripts: ['studio.js'],
  };
  const page = htmlShell(shell);
  const built = new Map(['studio.js', 'studio.css'].map((name) => [`/${name}`, builtText(name)]));

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isOwn(request)) return send(response, 403, '.txt', 'The studio answers only at its own address.');
    const [path = ''] = (request.url ?? '').split('?');
    if (request.method === 'POST' && path === '/ask') return answer(session, request, response);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return send(response.setHeader('Allow', 'GET, HEAD'), 405, '.txt', 'That method is not allowed.');
    }
    if (path === '/') return send(response, 200, '.html', page);
    if (path === '/events') return stream(session, response);
    const file = built.get(path);
    if (file) return send(response, 200, extname(path), file);
    const picture = session.picture(path.slice(1));
    if (!picture) return send(response, 404, '.txt', 'There is nothing at this address.');
    response.setHeader('Content-Security-Policy', PICTURE_POLICY);
    // A picture is named by its content, so it never goes stale.
    response.setHeader('Cache-Control', 'private, max-age=3600');
    send(response, 200, extname(path), harmlessPicture(path, picture));
  }

  return createServer((request, response) => {
    for (const [name, value] of Object.entries(SAFE_HEADERS)) response.setHeader(name, value);
    route(request, response).catch((error: Error) => send(response, 500, '.txt', error.message));
  });
}

function send(response: ServerResponse, status: number, extension: string, body: string | Uint8Array): void {
  response
    .writeHead(status, { 'Content-Type': TYPES.get(extension) ?? 'application/octet-stream' })
    .end(body);
}

function stream(session: Session, response: ServerResponse): void {
  response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write('retry: 1000\n\n');
  const stop = session.subscribe((update: Update) => response.write(`data: ${JSON.stringify(update)}\n\n`));
  response.on('close', stop);
}

/** The page hangs up on a question when an edit or a click supersedes it, and that stops the work. */
async function answer(session: Session, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const wanted = new AbortController();
  response.on('close', () => wanted.abort());
  const query = await readQuery(request);
  if (!query) return send(response, 400, '.txt', 'That is not a question that the studio knows.');
  const result = await session.ask(query, wanted.signal);
  if (result === undefined) return send(response, 409, '.txt', 'The case has changed.');
  send(response, 200, '.json', JSON.stringify(result));
}
