import type { Block } from './bundle.js';
import { inlinesIn, plainText } from './text.js';

const PIECES = new Intl.Segmenter('en', { granularity: 'word' });

/** By Unicode's rules, so that text without spaces, such as Chinese, counts too. */
export function countWords(text: string): number {
  let words = 0;
  for (const piece of PIECES.segment(text)) if (piece.isWordLike) words++;
  return words;
}

export function wordsIn(blocks: Block[]): number {
  const leaves = inlinesIn(blocks).filter((inline) => typeof inline === 'string' || !('children' in inline));
  const code = blocks.flatMap((block) => (block.type === 'code' ? block.text : []));
  return countWords([...leaves.map((leaf) => plainText([leaf])), ...code].join(' '));
}
