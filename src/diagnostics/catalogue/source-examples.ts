import type { Entry, Example } from './entry.js';

/** For what text alone cannot show. */
export interface SourceExample extends Example {
  /** The files are saved in this encoding, and not as UTF-8. */
  encoding?: 'Windows-1252';
  /** Symbolic links, by path, with where each leads. */
  links?: Record<string, string>;
}

export type SourceEntries = Record<string, Entry & { example: SourceExample }>;

export const HALL = '---\ndeck: 1\n---\n\n## The hall\n';
export const SETTINGS = 'format: 1\nid: example\ntitle: Example\n';

export function inCards(text: string): SourceExample {
  return { files: { 'cards.md': `${HALL}\n${text}\n` } };
}

export function withKeys(keys: string): SourceExample {
  return inCards(`## The desk\n\n\`\`\`yaml\n${keys}\n\`\`\``);
}

export function inSettings(keys: string, cards = HALL): SourceExample {
  return { files: { 'case.yaml': `${SETTINGS}start:\n  open: 1\n${keys}\n`, 'cards.md': cards } };
}
