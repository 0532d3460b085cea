import { CATALOGUE, type Code } from '../../diagnostics/catalogue/index.js';
import { type Findings, quote } from '../../parse/findings.js';
import { fold, unwrap } from '../../parse/names.js';
import { didYouMean, nearest } from '../../parse/nearest.js';
import { spanOf } from '../../parse/source.js';
import type { Mapping } from '../../parse/yaml/value.js';
import type { Allowance } from '../compiled.js';
import { present, scalarsIn } from '../schema/fields.js';

/** Their findings are errors only when much is at stake, and otherwise warnings or notes. */
const SOMETIMES_ERRORS = ['soft-lock', 'undecided'];

export function canBeAllowed(code: string): boolean {
  return CATALOGUE[code as Code].severity !== 'error' || SOMETIMES_ERRORS.includes(code);
}

export function readAllowances(keys: Mapping, card: string | undefined, findings: Findings): Allowance[] {
  return scalarsIn(keys, 'allow').flatMap((typed) => {
    const code = fold(unwrap(typed.text).name);
    if (!Object.hasOwn(CATALOGUE, code)) {
      const match = nearest(code, Object.keys(CATALOGUE).filter(canBeAllowed));
      const advice = didYouMean(match, 'Copy the code from the warning or note that you mean.');
      findings.report('unknown-name', typed, `No warning or note has the code ${quote(typed.text)}.`, advice);
    } else if (!canBeAllowed(code)) {
      findings.report(
        'bad-value',
        typed,
        `"${code}" is an error, and "allow" silences only warnings and notes.`,
        {
          hint: 'Remove it, and mend what the error points at.',
        },
      );
    } else return present({ code, card, span: spanOf(typed) });
    return [];
  });
}
