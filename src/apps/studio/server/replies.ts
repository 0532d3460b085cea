import type { IncomingMessage, ServerResponse } from 'node:http';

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

export function send(
  response: ServerResponse,
  status: number,
  extension: string,
  body: string | Uint8Array,
): void {
  const type = TYPES.get(extension) ?? 'application/octet-stream';
  response.writeHead(status, { 'Content-Type': type, 'Content-Length': Buffer.byteLength(body) }).end(body);
}

/** Sends the page each piece of news, until it hangs up. */
export function stream(
  response: ServerResponse,
  subscribe: (tell: (news: unknown) => void) => () => void,
): void {
  response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write('retry: 1000\n\n');
  response.on(
    'close',
    subscribe((news) => response.write(`data: ${JSON.stringify(news)}\n\n`)),
  );
}

/** Undefined if it has more than `mostBytes`. */
export async function bodyOf(request: IncomingMessage, mostBytes: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= mostBytes) chunks.push(chunk);
  }
  return size > mostBytes ? undefined : Buffer.concat(chunks);
}
