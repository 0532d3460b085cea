// The pieces that a condition is made of.
import type { Sign } from '../model/bundle.js';
import { quote } from './findings.js';
import { KEYWORDS } from './names.js';

/** A stretch of the condition's text. */
export interface Token {
  text: string;
  start: number;
  end: number;
}

export type Syntax =
  | { name: Token }
  | { left: Token; sign: Sign; right: Token }
  | { not: Syntax }
  | { all: Syntax[] }
  | { any: Syntax[] }
  | { atLeast: number; of: Syntax[] };

export class ConditionSlip {
  constructor(
    readonly at: Token,
    readonly message: string,
    readonly hint: string,
    /** Text that mends it in place of `at`. */
    readonly fix?: string,
    readonly code: 'bad-condition' | 'over-limit' = 'bad-condition',
  ) {}
}

export function isPunctuation(token: Token): boolean {
  return token.text === '(' || token.text === ')' || token.text === ',';
}

export function isSign(token: Token | undefined): boolean {
  return /^!?[<>=≤≥≠]+$/.test(token?.text ?? '');
}

export function isWord(token: Token | undefined): boolean {
  return token !== undefined && !isPunctuation(token) && !isSign(token) && !KEYWORDS.has(token.text);
}

/** Each sign, with the one that says the same with its sides swapped. */
const MIRRORED: Record<Sign, Sign> = { '<': '>', '<=': '>=', '=': '=', '>=': '<=', '>': '<' };
const MEANT: Record<string, Sign> = { '==': '=', '===': '=', '=<': '<=', '≤': '<=', '=>': '>=', '≥': '>=' };

export function readComparison(left: Token, typed: Token, right: Token | undefined): Syntax {
  if (!right) {
    const message = `Nothing follows ${quote(typed.text)}.`;
    throw new ConditionSlip(typed, message, 'Add a number or, after "hour", one of the hours.');
  }
  const whole = { text: '', start: left.start, end: right.end };
  const unknown = `A condition has no ${quote(typed.text)}.`;
  if (/^(?:!=+|<>|≠)$/.test(typed.text)) {
    const fix = `not ${left.text} = ${right.text}`;
    throw new ConditionSlip(whole, unknown, `Write "${fix}".`, fix);
  }
  if (!Object.hasOwn(MIRRORED, typed.text)) {
    const meant = MEANT[typed.text];
    throw new ConditionSlip(
      typed,
      unknown,
      meant ? `Write "${meant}" instead.` : 'The signs are <, <=, =, >= and >.',
      meant,
    );
  }
  const sign = typed.text as Sign;
  if (!/^\d[\d:]*$/.test(left.text) || /^\d/.test(right.text)) return { left, sign, right };
  const fix = `${right.text} ${MIRRORED[sign]} ${left.text}`;
  throw new ConditionSlip(
    whole,
    'A comparison starts with the token, or with "hour".',
    `Write "${fix}".`,
    fix,
  );
}
