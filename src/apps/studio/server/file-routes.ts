// The routes by which the page reads and saves the case's files. Each needs the page's token.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import type { FolderStore } from '../../../host/node/folder-store.js';
import { LIMITS } from '../../../parse/limits.js';
import type { Place } from '../../../workspace/host.js';
import { digest } from '../../../workspace/recording.js';
import { type Setup, TOKEN_HEADER } from '../shell.js';
import { bodyOf, send, stream } from './replies.js';

export class FileRoutes {
  private readonly token = randomBytes(24).toString('hex');
  private readonly listeners = new Set<(news: string) => void>();

  constructor(
    private readonly store: FolderStore,
    private readonly place: Place,
    private readonly limit: number | undefined,
  ) {}

  setup(): Setup {
    const { token, place, limit } = this;
    return {
      mode: 'served',
      id: digest(JSON.stringify(place)),
      token,
      ...place,
      limit,
      outside: this.store.outside(),
    };
  }

  /** Has each page look at the files again. */
  announceChange(): void {
    for (const tell of this.listeners) tell('changed');
  }

  /** It names no file, and a page cannot send a token with this kind of request. */
  streamChanges(response: ServerResponse): void {
    stream(response, (tell) => {
      this.listeners.add(tell);
      tell('changed');
      return () => this.listeners.delete(tell);
    });
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [given, own] = [Buffer.from(String(request.headers[TOKEN_HEADER])), Buffer.from(this.token)];
    if (given.length !== own.length || !timingSafeEqual(given, own))
      return send(response, 403, '.txt', 'Only the studio’s own page may read and save files.');
    try {
      await this.serve(request, response);
    } catch (error) {
      if (!(error instanceof UsageProblem)) throw error;
      send(response, 422, '.txt', [error.message, error.hint].filter(Boolean).join(' '));
    }
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://studio');
    const path = searchParams.get('path') ?? '';
    if (pathname === '/files') return send(response, 200, '.json', JSON.stringify(this.store.list()));
    if (request.method === 'GET') {
      const content = this.store.read(path);
      if (content === undefined) return send(response, 404, '.txt', 'There is no such file.');
      return send(response.setHeader('ETag', digest(content)), 200, '', content);
    }
    if (request.method !== 'PUT' && request.method !== 'DELETE')
      return send(
        response.setHeader('Allow', 'GET, PUT, DELETE'),
        405,
        '.txt',
        'That method is not allowed.',
      );
    const bytes = await bodyOf(request, LIMITS.pictureBytes.most);
    if (!bytes) return send(response, 413, '.txt', `"${path}" is over the limit of 25 MB.`);
    const written = this.store.write(
      path,
      request.method === 'PUT' ? bytes : undefined,
      request.headers['if-match'],
    );
    if (written === 'changed') return send(response, 412, '.txt', 'The file has changed on disk.');
    if (written.tag) response.setHeader('ETag', written.tag);
    send(response, 200, '.txt', 'Saved.');
  }
}
