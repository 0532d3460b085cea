import type { IncomingMessage } from 'node:http';
import { fieldsOf, isTexts } from '../../../runtime/json.js';
import { MOST_PLAYS, type Query } from '../protocol.js';

const MOST_BYTES = 1_000_000;

/** Undefined for anything but a well-formed query. */
export async function readQuery(request: IncomingMessage): Promise<Query | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MOST_BYTES) chunks.push(chunk);
  }
  if (size > MOST_BYTES) return undefined;

  const { kind, version, key, focus, plays, moves } = fieldsOf(Buffer.concat(chunks).toString()) ?? {};
  if (typeof version !== 'string') return undefined;
  if (kind === 'explain' && typeof key === 'string') return { kind, version, key };
  if (kind === 'graph' && (focus === undefined || typeof focus === 'string')) return { kind, version, focus };
  if (kind === 'simulate' && isPlayCount(plays)) return { kind, version, plays };
  if (kind === 'outlook' && isTexts(moves)) return { kind, version, moves };
  return undefined;
}

function isPlayCount(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= MOST_PLAYS;
}
