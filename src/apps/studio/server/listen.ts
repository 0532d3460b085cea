import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { isSystemError, reasonFor } from '../../../host/node/failure.js';

const USUAL_PORT = 4770;
const PORTS_TO_TRY = 10;
const ANY_PORT = 0;

/** Gives the studio's address. Without a `port` it takes the first free one, so that two can run at once. */
export async function listen(server: Server, port: number | undefined): Promise<string> {
  const usual = Array.from({ length: PORTS_TO_TRY }, (_, index) => USUAL_PORT + index);
  for (const candidate of port === undefined ? [...usual, ANY_PORT] : [port]) {
    try {
      await once(server.listen(candidate, '127.0.0.1'), 'listening');
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    } catch (error) {
      if (!isSystemError(error)) throw error;
      if (port === undefined) continue;
      const reason = error.code === 'EADDRINUSE' ? 'another program is using it' : reasonFor(error);
      throw new UsageProblem(
        `Cannot use port ${port}: ${reason}.`,
        'Give --port another number, or leave it out to get a free port.',
      );
    }
  }
  throw new UsageProblem('Cannot open any port on 127.0.0.1.', 'A firewall may be in the way.');
}
