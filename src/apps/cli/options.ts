// Flags and help that several commands share.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { foldName } from '../../model/names.js';
import { languageOption } from './language-option.js';

const LARGEST_SEED = 2 ** 32 - 1;

export const PATH_HELP = 'a case, a pack, or a folder that holds some (default: the current folder)';

/** `--format`, whose default is the first choice. */
export function formatOption(...formats: string[]): Option {
  return new Option('--format <format>', 'the form of the output').choices(formats).default(formats[0]);
}

/** A case is named like anything else: in any letter case, and with spaces for hyphens. */
export function caseOption(help: string): Option {
  return new Option('--case <id>', help).argParser(foldName);
}

function strictOption(): Option {
  return new Option('--strict', 'fail on warnings too');
}

export function limitOption(): Option {
  const help = 'the most states to search for one goal; raise it if a verdict is undecided';
  return new Option('--limit <states>', help).argParser(positiveInteger);
}

/** A command that checks cases, with the flags that say how. */
export function checkingCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .addOption(formatOption('text', 'json', 'github', 'sarif'))
    .addOption(strictOption())
    .addOption(languageOption())
    .addOption(limitOption());
}

export function positiveInteger(text: string): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= 1 && Number.isSafeInteger(value)) return value;
  throw new InvalidArgumentError('It must be a whole number of at least 1, in digits.');
}

export function seedNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LARGEST_SEED) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 0 to ${LARGEST_SEED}, in digits.`);
}

/** A script with an unset variable passes an empty path, which must not come to mean the working folder. */
export function pathText(text: string): string {
  if (text !== '') return text;
  throw new InvalidArgumentError('It must not be empty.');
}

/** For `addHelpText('after', ...)`. Each example is the words after `casewright`, and what they do. */
export function examples(...rows: [words: string, effect: string][]): string {
  const width = Math.max(...rows.map(([words]) => words.length));
  const lines = rows.map(([words, effect]) => `  casewright ${words.padEnd(width)}  ${effect}`);
  return `\nExamples:\n${lines.join('\n')}`;
}
