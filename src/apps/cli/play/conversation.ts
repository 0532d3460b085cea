// The loop of a game in the terminal: ask, read a line, show what happened.
import { clearScreenDown, createInterface, moveCursor } from 'node:readline';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { listed } from '../../../host/node/find-one.js';
import { isLookUp } from '../../../model/cards.js';
import { findCard } from '../../../runtime/game.js';
import { shellWord } from '../terminal.js';
import { type Outcome, progressLines, reread, save, say, WORD_COMMANDS } from './commands.js';
import { hint, pairsNamed } from './look-ups.js';
import { type Prompt, promptFor } from './prompts.js';
import { faceUpLines, moveLines, openingLines, resultLines } from './scenes.js';
import type { Sitting } from './sitting.js';
import { heading, paint, printLines, spaced, widthOf } from './text.js';

const QUIT = /^(quit|exit)$/i;
const CARD_VERBS = new Set(['read', 'choose', 'accuse', 'help']);
const FULL_ANSWER = /^answer \d+ \d+ /i;

/** Ends when the last case is closed, the players quit, or the input runs out. */
export async function converse(sitting: Sitting): Promise<void> {
  const typing = Boolean(process.stdin.isTTY);
  const terminal = createInterface({ input: process.stdin, output: typing ? process.stdout : undefined });
  const replies = terminal[Symbol.asyncIterator]();
  terminal.on('SIGINT', () => terminal.close());
  try {
    let outcome: Outcome = { lines: greeting(sitting), changed: true };
    while (!sitting.isFinished) {
      const prompt = promptFor(sitting.kase, sitting.view);
      show(spaced([outcome.lines, outcome.changed ? prompt.lines : []]));
      const label = sitting.state.players > 1 && prompt.player !== null ? `Player ${prompt.player}> ` : '> ';
      if (typing) {
        terminal.setPrompt(paint.bold(label));
        terminal.prompt();
      }
      const reply = await nextReply(replies, typing);
      // Nobody saw piped input being typed, so it is repeated to make the output a transcript.
      if (!typing && reply !== undefined) show(say(label + reply).lines, '');
      if (reply === undefined || QUIT.test(reply)) return show(farewell(sitting), reply ? '' : '\n');
      const answers = sitting.state.answers.length;
      outcome = respond(sitting, prompt, reply);
      if (typing && sitting.state.players > 1 && sitting.state.answers.length > answers) cover(label, reply);
    }
    show(outcome.lines);
  } finally {
    terminal.close();
  }
}

function show(lines: string[], before = '\n'): void {
  printLines(lines, before);
}

/** Players share one screen, and each must answer alone. */
function cover(label: string, reply: string): void {
  const { isTTY, columns } = process.stdout;
  if (!isTTY || !columns || process.env.TERM === 'dumb') return;
  moveCursor(process.stdout, 0, -(Math.floor(widthOf(label + reply) / columns) + 1));
  clearScreenDown(process.stdout);
  show([paint.bold(label) + paint.dim('(answered)')], '');
}

/** Piped input may be a file of moves, with its comments and blank lines. */
async function nextReply(replies: AsyncIterator<string>, typing: boolean): Promise<string | undefined> {
  for (let next = await replies.next(); !next.done; next = await replies.next()) {
    const reply = next.value.trim();
    if (typing || (reply !== '' && !reply.startsWith('#'))) return reply;
  }
  return undefined;
}

function greeting(sitting: Sitting): string[] {
  const { kase, view } = sitting;
  const advice = [paint.dim('Type help to see what you can do.')];
  if (!sitting.resumed) return spaced([openingLines(kase, view), advice]);
  const recap = view.closed ? resultLines(view) : faceUpLines(kase, view);
  const opening = sitting.hasProgress
    ? spaced([heading(`${view.title}, resumed`), recap])
    : openingLines(kase, view);
  return spaced([
    progressLines(sitting),
    opening,
    doubtLines(sitting),
    sitting.isFinished ? ['This game is over.'] : advice,
  ]);
}

function doubtLines({ doubts }: Sitting): string[] {
  if (doubts.length === 0) return [];
  const warning = say(
    `Warning: this save is from an earlier Casewright, and knows ${listed(doubts)} only by its place among ` +
      'cards of one title. If such a card was added or moved since, the game has resumed on another. Reread ' +
      'it before you go on: the file stays as it is until your next move.',
  );
  return warning.lines.map((line) => paint.yellow(line));
}

function farewell({ saveFile, hasProgress }: Sitting): string[] {
  if (saveFile !== undefined)
    return say(`Saved. To go on, play again with --save ${shellWord(saveFile)}`).lines;
  return hasProgress ? ['You left before the end. The game was not saved.'] : [];
}

function respond(sitting: Sitting, prompt: Prompt, reply: string): Outcome {
  try {
    return interpret(sitting, prompt, reply);
  } catch (error) {
    // A save that cannot be written must not end the game that it was meant to keep.
    if (!(error instanceof UsageProblem)) throw error;
    sitting.saveFile = undefined;
    return {
      ...say(`${error.message} The game goes on unsaved: try save with another file.`),
      changed: true,
    };
  }
}

function interpret(sitting: Sitting, prompt: Prompt, reply: string): Outcome {
  if (reply === '') return { lines: [], changed: true };
  const command = WORD_COMMANDS.get(reply.toLowerCase());
  if (command) return command(sitting);

  const [, word = '', rest = ''] = /^(\S+)\s*(.*)$/.exec(reply) ?? [];
  const verb = word.toLowerCase();
  if (verb === 'reread')
    return reread(sitting, rest) ?? say('No such card is face up. Type cards to list them.');
  // "Save the orchard" may well be an answer, so there only a name like game.json means the command.
  if (verb === 'save' && (!prompt.wantsAnswer || rest.endsWith('.json'))) {
    return save(sitting, rest.replace(/^"(.*)"$/, '$1'));
  }
  const move = FULL_ANSWER.test(reply) ? reply : prompt.moveFor(reply);
  if (move) return play(sitting, prompt, move);
  if (/^hints?$/.test(verb)) return hint(sitting, rest);
  if (verb === 'enter' && rest === '') return say('Type the code after it, as in: enter 471');
  if (verb === 'combine' && sitting.view.lookUps?.pairs) return playPair(sitting, prompt, rest);
  if (CARD_VERBS.has(verb) && rest !== '' && !isById(sitting, prompt, verb, rest)) {
    return playNamed(sitting, prompt, verb, rest);
  }
  return reread(sitting, reply) ?? playAsTyped(sitting, prompt, reply);
}

/**
 * An id comes first, so that a file of moves means the same when it is piped in. But players cannot know
 * ids, so that of a card which cannot be played must not stand in the way of words that they can see.
 */
function isById(sitting: Sitting, prompt: Prompt, verb: string, words: string): boolean {
  const card = findCard(sitting.kase, words);
  if (!card) return false;
  // A file of moves names a look-up by its id. Players must find it.
  if (verb === 'read' && isLookUp(card)) return !process.stdin.isTTY && words === card.id;
  return sitting.view.moves.includes(`${verb} ${card.number}`) || !prompt.movesNamed?.(words).length;
}

function playNamed(sitting: Sitting, prompt: Prompt, verb: string, words: string): Outcome {
  const meant = sitting.view.choice && verb === 'read' ? 'choose' : verb;
  const [move, another] = (prompt.movesNamed?.(words) ?? []).filter((one) => one.startsWith(`${meant} `));
  if (another) return sayAmbiguous(words);
  if (move) return play(sitting, prompt, move);
  return say(`Nothing that you can ${verb} now fits "${words}". Press Enter to see the list.`);
}

/** Words that are no move may still be those of a card in the list. */
function playBareWords(sitting: Sitting, prompt: Prompt, words: string): Outcome {
  const [move, another] = prompt.movesNamed?.(words) ?? [];
  if (another) return sayAmbiguous(words);
  return move ? play(sitting, prompt, move) : say(prompt.advice);
}

function sayAmbiguous(words: string): Outcome {
  return say(`More than one card in the list fits "${words}". Type its number.`);
}

function playPair(sitting: Sitting, prompt: Prompt, words: string): Outcome {
  const [move, another] = pairsNamed(sitting, words);
  if (another) return say(`More than one pair fits "${words}". Type the numbers of two cards.`);
  if (move) return play(sitting, prompt, move);
  return say('Name two cards that are face up, by their numbers or titles. Type cards to list them.');
}

function playAsTyped(sitting: Sitting, prompt: Prompt, reply: string): Outcome {
  if (/^\d+$/.test(reply) && !prompt.movesNamed) return say(prompt.advice);
  const instead = sitting.view.lookUps?.codes
    ? `For a code, type: enter ${reply}`
    : 'Press Enter to see it again.';
  if (/^\d+$/.test(reply)) return say(`There is no ${reply} in the list. ${instead}`);
  const isNumber = /^\d+(\.|-[AB])\d+$/i.test(reply);
  const verb = sitting.view.choice ? 'choose' : 'read';
  if (isNumber && isLookUp(findCard(sitting.kase, reply) ?? {})) return say('That card is not on the table.');
  return play(sitting, prompt, isNumber ? `${verb} ${reply}` : reply.replace(/^give up$/i, 'give-up'));
}

function play(sitting: Sitting, prompt: Prompt, move: string): Outcome {
  const before = sitting.view;
  const stepped = sitting.play(move);
  if (!stepped.ok)
    return stepped.reason === 'not-a-move' ? playBareWords(sitting, prompt, move) : say(stepped.message);
  const { kase, view } = sitting;
  return {
    lines: spaced([moveLines(kase, before, view, stepped.miss), view.closed ? progressLines(sitting) : []]),
    changed: true,
  };
}
