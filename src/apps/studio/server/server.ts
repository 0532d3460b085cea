// The studio's routes. Only those of `FileRoutes` take the name of a file from a request.
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { studioFiles } from '../../../host/node/studio-files.js';
import { harmlessPicture } from '../../../output/site/pictures.js';
import type { Session } from '../session.js';
import { pagePolicy, studioPage, WORKER_POLICIES } from '../shell.js';
import type { FileRoutes } from './file-routes.js';
import { isOwn, PICTURE_POLICY, SAFE_HEADERS } from './guard.js';
import { readQuery } from './query.js';
import { send, stream } from './replies.js';

/** Without `files`, the page only reads. */
export function studioServer(session: Session, files: FileRoutes | undefined): Server {
  const built = studioFiles();
  const policy = `${pagePolicy({ mode: files ? 'served' : 'read-only' })}; frame-ancestors 'none'`;

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isOwn(request)) return send(response, 403, '.txt', 'The studio answers only at its own address.');
    const [path = ''] = (request.url ?? '').split('?');
    if (request.method === 'POST' && path === '/ask') return answer(session, request, response);
    if (files && (path === '/files' || path === '/file')) return files.answer(request, response);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return send(response.setHeader('Allow', 'GET, HEAD'), 405, '.txt', 'That method is not allowed.');
    }
    if (path === '/')
      return send(response, 200, '.html', studioPage(files?.setup() ?? { mode: 'read-only' }));
    if (path === '/events') return stream(response, (tell) => session.show(tell));
    if (files && path === '/changes') return files.streamChanges(response);
    const file = built.get(path.slice(1));
    if (!file) return sendPicture(session, path, response);
    response.setHeader('Content-Security-Policy', WORKER_POLICIES.get(path.slice(1)) ?? policy);
    send(response, 200, extname(path), await readFile(file));
  }

  return createServer((request, response) => {
    for (const [name, value] of Object.entries(SAFE_HEADERS)) response.setHeader(name, value);
    response.setHeader('Content-Security-Policy', policy);
    route(request, response).catch((error: Error) => send(response, 500, '.txt', error.message));
  });
}

function sendPicture(session: Session, path: string, response: ServerResponse): void {
  const picture = session.picture(path.slice(1));
  if (picture) {
    response.setHeader('Content-Security-Policy', PICTURE_POLICY);
    // A picture is named by its content, so it never goes stale.
    response.setHeader('Cache-Control', 'private, max-age=3600');
    send(response, 200, extname(path), harmlessPicture(path, picture));
  } else send(response, 404, '.txt', 'There is nothing at this address.');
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
