import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { foldCode } from '../../model/names.js';

export function digest(content: string | Uint8Array): string {
  return bytesToHex(sha256(typeof content === 'string' ? utf8ToBytes(content) : content));
}

/** What a site holds in place of a code, and what its table enters in place of what players type. */
export function sealedCode(caseId: string, code: string): string {
  return digest(`${caseId} ${foldCode(code)}`);
}
