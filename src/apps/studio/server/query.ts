import type { IncomingMessage } from 'node:http';
import { fieldsOf, isTexts } from '../../../runtime/json.js';
import { MOST_PLAYS, type Query } from '../protocol.js';
import { bodyOf } from './replies.js';

const MOST_BYTES = 1_000_000;

/** Undefined for anything but a well-formed query. */
export async function readQuery(request: IncomingMessage): Promise<Query | undefined> {
  const body = await bodyOf(request, MOST_BYTES);
  const {
    kind,
    version,
    key,
    focus,
    plays,
    moves,
    carried = [],
    files,
  } = fieldsOf(body?.toString() ?? '') ?? {};
  if (typeof version !== 'string') return undefined;
  if (kind === 'explain' && typeof key === 'string') return { kind, version, key };
  if (kind === 'graph' && (focus === undefined || typeof focus === 'string')) return { kind, version, focus };
  if (kind === 'simulate' && isPlayCount(plays)) return { kind, version, plays };
  if (kind === 'outlook' && isTexts(moves) && isTexts(carried)) return { kind, version, moves, carried };
  if (kind === 'playtests' && Array.isArray(files) && files.every(isFile)) return { kind, version, files };
  return undefined;
}

function isFile(value: { name?: unknown; text?: unknown } | null): boolean {
  return typeof value?.name === 'string' && typeof value.text === 'string';
}

function isPlayCount(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= MOST_PLAYS;
}
