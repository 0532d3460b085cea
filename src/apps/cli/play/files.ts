// Files of moves and saved games are saved by the same editors as sources, so they are decoded alike.
import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { isSystemError, reasonFor } from '../../../host/node/failure.js';
import { decodeSource } from '../../../parse/decode.js';
import { Findings } from '../../../parse/findings.js';

export function readText(path: string): string {
  try {
    return decode(path, readFileSync(path));
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new UsageProblem(`Cannot read "${path}": ${reasonFor(error)}.`);
  }
}

export async function readInput(): Promise<string> {
  return decode('standard input', await buffer(process.stdin));
}

function decode(name: string, bytes: Uint8Array): string {
  const findings = new Findings();
  const { source, readable } = decodeSource(name, bytes, findings);
  if (readable) return source.text;
  const problem = findings.diagnostics.at(-1);
  throw new UsageProblem(`Cannot read "${name}". ${problem?.message}`, problem?.hint);
}
