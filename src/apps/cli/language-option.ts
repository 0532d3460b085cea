import { InvalidArgumentError, Option } from 'commander';
import { languageCode } from '../../parse/language.js';

/** `--language`, whose value goes to the compiler as `sources.language`. */
export function languageOption(help = 'use the translation into this language, such as de or pt-BR'): Option {
  return new Option('--language <code>', help).argParser((typed) => {
    const code = languageCode(typed);
    if (code) return code;
    throw new InvalidArgumentError('It must be the code of a language, such as de, fr or pt-BR.');
  });
}
