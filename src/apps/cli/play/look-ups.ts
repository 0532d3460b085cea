// Codes, pairs and hints in the terminal.
import { findCard } from '../../../runtime/game.js';
import { hintFor } from '../../../runtime/look-ups.js';
import type { LookUpsView } from '../../../runtime/view.js';
import { count } from '../terminal.js';
import { type Outcome, say } from './commands.js';
import { showing } from './named.js';
import type { Sitting } from './sitting.js';
import { inlineText, item, wrap } from './text.js';

const JOINER = /^(with|and|on|about|\+)$/i;

/** The pairs of face-up cards that the words after `combine` could mean, each as a move. */
export function pairsNamed(sitting: Sitting, text: string): string[] {
  const words = text.split(/[\s,]+/);
  const moves = words.flatMap((word, at) => {
    const rests = JOINER.test(word) ? [words.slice(at + 1), words.slice(at)] : [words.slice(at)];
    const seconds = rests.flatMap((rest) => faceUpNamed(sitting, rest));
    return faceUpNamed(sitting, words.slice(0, at)).flatMap((first) =>
      seconds.filter((second) => second !== first).map((second) => `combine ${first} ${second}`),
    );
  });
  return [...new Set(moves)];
}

function faceUpNamed({ kase, view }: Sitting, words: string[]): string[] {
  const name = words.join(' ');
  if (name === '') return [];
  const number = findCard(kase, name)?.number;
  const exact = view.read.filter(({ visible }) => visible.number === number);
  return (exact.length > 0 ? exact : showing(view.read, name)).map(({ visible }) => visible.number);
}

type Puzzle = LookUpsView['puzzles'][number];

/** With a puzzle's number, its next hint. Without one, the puzzles that have hints. */
export function hint(sitting: Sitting, number: string): Outcome {
  const puzzles = sitting.view.lookUps?.puzzles ?? [];
  if (puzzles.length === 0) return say('There are no hints now.');
  const puzzle = puzzles.find((one) => String(one.number) === number);
  if (!puzzle) {
    const rows = puzzles.flatMap((one) =>
      item(`  hint ${one.number}  `, `${nameOf(one)} (${count(one.hints, 'hint')})`),
    );
    return { lines: [...wrap('Hints are free, and come one at a time. Type:'), ...rows] };
  }
  const key = `${sitting.kase.id} ${number}`;
  const shown = Math.min(puzzle.hints, (sitting.hintsShown.get(key) ?? 0) + 1);
  sitting.hintsShown.set(key, shown);
  const hints = Array.from({ length: shown }, (_, index) =>
    item(
      `  ${index + 1} of ${puzzle.hints}: `,
      inlineText(hintFor(sitting.kase, puzzle.number, index + 1) ?? []),
    ),
  );
  return { lines: [...wrap(nameOf(puzzle)), ...hints.flat()] };
}

function nameOf({ caption, number }: Puzzle): string {
  return caption ? inlineText(caption) : `Puzzle ${number}`;
}
