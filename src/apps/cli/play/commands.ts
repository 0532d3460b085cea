// What can be typed besides moves. Each command gives the lines to show.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { forOneLine } from '../../../diagnostics/render/escape.js';
import { campaignProgress } from '../../../runtime/campaign.js';
import { findCard } from '../../../runtime/game.js';
import { count } from '../terminal.js';
import { cardLines, visibleLine } from './cards.js';
import { faceUp, faceUpLines, openingLines, ruleLines } from './scenes.js';
import type { Sitting } from './sitting.js';
import { blockLines, heading, item, spaced, wrap } from './text.js';

export interface Outcome {
  lines: string[];
  /** The game has changed, so the players are asked afresh. */
  changed?: boolean;
}

const HELP: [string, string][] = [
  ['2, or 8.3', 'pick a card by its place in the list, or by its printed number'],
  ['read pond', 'pick a card by words that it shows; so too with choose, accuse and answers'],
  ['enter 471', 'try a code, an address or a password'],
  ['combine A B', 'try two face-up cards together, by their numbers or titles'],
  ['hint', 'list the puzzles that have hints'],
  ['wait', 'go on to the next hour'],
  ['finish', 'end the investigation'],
  ['give-up', 'close the case without finding the culprit'],
  ['cards', 'list the cards that are face up'],
  ['reread 8.3', 'read one of them again'],
  ['table', 'list every card that is laid out face down'],
  ['intro, rules', 'show the story so far, or the rules'],
  ['undo', 'take back the last move'],
  ['players 3', 'say how many are playing, before the first move'],
  ['moves', 'list the moves so far, as --moves replays them'],
  ['save FILE', 'keep the game in a file, now and after every move'],
  ['next', 'begin the next case of a pack'],
  ['quit', 'leave'],
];

export function say(text: string): Outcome {
  return { lines: wrap(forOneLine(text)) };
}

/** Commands that are a single word. */
export const WORD_COMMANDS = new Map<string, (sitting: Sitting) => Outcome>([
  ['help', help],
  ['?', help],
  ['cards', ({ kase, view }) => ({ lines: faceUpLines(kase, view) })],
  ['table', table],
  ['intro', ({ view }) => ({ lines: spaced([heading(view.title), blockLines(view.intro)]) })],
  ['rules', ({ kase }) => ({ lines: ruleLines(kase) })],
  ['moves', ({ state }) => (state.moves.length ? { lines: state.moves.map(forOneLine) } : say('None yet.'))],
  [
    'undo',
    (sitting) => (sitting.undo() ? { lines: ['Taken back.'], changed: true } : say('Nothing to take back.')),
  ],
  ['next', next],
  ['save', (sitting) => save(sitting, sitting.saveFile)],
]);

function help(): Outcome {
  return { lines: HELP.flatMap(([words, effect]) => item(`  ${words.padEnd(14)}`, effect)) };
}

function table({ kase, view }: Sitting): Outcome {
  const lines = view.faceDown.flatMap(({ visible }) => item('  ', visibleLine(kase, visible)));
  return lines.length > 0 ? { lines } : say('No card is laid out face down.');
}

function next(sitting: Sitting): Outcome {
  const refusal = sitting.next();
  if (refusal && !sitting.view.closed)
    return say('This case must be closed first. Press Enter to see what you can do.');
  return refusal ? say(refusal.message) : { lines: openingLines(sitting.kase, sitting.view), changed: true };
}

/** Undefined unless `name` is a card that lies face up. */
export function reread({ kase, view }: Sitting, name: string): Outcome | undefined {
  const number = findCard(kase, name)?.number;
  const card = faceUp(view).find(({ visible }) => visible.number === number);
  return card && { lines: cardLines(kase, card) };
}

export function save(sitting: Sitting, file: string | undefined): Outcome {
  if (file === undefined) return say('Name a file, as in: save game.json');
  const isOurs = sitting.saveFile !== undefined && resolve(file) === resolve(sitting.saveFile);
  if (existsSync(file) && !isOurs)
    return say(`"${file}" exists already, and is left alone. Name another file.`);
  sitting.saveTo(file);
  return say(`Saved. Every move is kept in "${file}" from now on.`);
}

export function progressLines({ bundle, campaign }: Sitting): string[] {
  if (bundle.cases.length === 1) return [];
  const rows = campaignProgress(bundle, campaign).flatMap(
    ({ title, status, outcome, stars, scores }, index) => {
      const results = [
        outcome?.replace('-', ' ') ?? status,
        ...(stars === null ? [] : [count(stars, 'star')]),
        ...(scores ?? []).map(({ points }) => count(points, 'point')),
      ];
      return item(`  ${index + 1}. `, forOneLine(`${title}: ${results.join(', ')}`));
    },
  );
  return [...heading(bundle.title), ...rows];
}
