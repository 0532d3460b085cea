// Any web page that the designer has open can send requests to 127.0.0.1. These rules turn them away.
import type { IncomingMessage } from 'node:http';

export const SAFE_HEADERS = {
  'Cache-Control': 'no-store',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

/** For a picture that is opened by itself. */
export const PICTURE_POLICY = "default-src 'none'; img-src data:; sandbox";

/** A foreign Host is how a page reads a local server by pointing its own name at 127.0.0.1. */
export function isOwn({ headers, socket }: IncomingMessage): boolean {
  const port = socket.localPort === 80 ? '' : `:${socket.localPort}`;
  const host = headers.host?.toLowerCase();
  if (host !== `127.0.0.1${port}` && host !== `localhost${port}`) return false;
  return headers.origin === undefined || headers.origin === `http://${host}`;
}
