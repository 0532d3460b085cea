// Reads `a and (b or not c)`, `2 of (a, b, c)` and `coin >= 2`. Names are looked up later.
import {
  ConditionSlip,
  isPunctuation,
  isSign,
  isWord,
  readComparison,
  type Syntax,
  type Token,
} from './condition-syntax.js';
import { quote } from './findings.js';
import { describeLimit, LIMITS } from './limits.js';
import { fold, KEYWORDS } from './names.js';

export { ConditionSlip };

const QUOTED = /\[\[[^[\]]*\]\]|["“”„«][^"“”„«»]*["“”»]|['‘‚][^(),‘]{1,200}?['’](?![^\s(),])/;
const TOKEN = new RegExp(
  `${QUOTED.source}|[(),]|&+|\\|+|!?[<>=≤≥≠]+|[!~¬]|(?:[^\\s(),&|<>=≤≥≠!]|!(?!=))+`,
  'g',
);
const OPERATORS = new Map([
  ['&', 'and'],
  ['+', 'and'],
  ['|', 'or'],
  ['!', 'not'],
  ['~', 'not'],
  ['¬', 'not'],
]);

/** `isName` tells whether some words name a thing in the case, for titles such as `Smith & Sons`. */
export function parseCondition(text: string, isName: (words: string) => boolean): Syntax | ConditionSlip {
  const tokens = [...text.matchAll(TOKEN)].map(({ 0: word, index }) => ({
    text: word,
    start: index,
    end: index + word.length,
  }));
  const whole = { text, start: 0, end: text.length };
  if (isOneName(text, tokens, isName)) return { name: whole };
  try {
    for (const [index, token] of tokens.entries())
      if (!isSign(tokens[index - 1])) refuseLookalike(token, text);
    return new Parser(whole, tokens).parse();
  } catch (slip) {
    if (slip instanceof ConditionSlip) return slip;
    throw slip;
  }
}

function isOneName(text: string, tokens: Token[], isName: (words: string) => boolean): boolean {
  if (tokens.length === 0 || tokens.some((token) => KEYWORDS.has(token.text))) return false;
  // A name may hold a sign such as `≥`, but none that a comparison takes.
  if (tokens.some(isSign))
    return !/[<>=]/.test(text) && isName(text) && !isName(text.split(/[≤≥≠]/)[0] ?? '');
  if (/^[(!~¬-]|&&|\|\||[&|,]$/.test(text) || text.split('(').length !== text.split(')').length) return false;
  if (!tokens.some((token) => isPunctuation(token) || keywordFor(token))) return true;
  // `Not guilty` is a title, unless `guilty` is a name too.
  return isName(text) && !(/^not\s/i.test(text) && isName(text.slice(4)));
}

/** The keyword that a token such as `AND` or `&&` was meant to be. */
function keywordFor({ text }: Token): string | undefined {
  const lower = text.toLowerCase();
  if (KEYWORDS.has(lower)) return lower === text ? undefined : lower;
  return /^[&+|!~¬]+$/.test(text) ? OPERATORS.get(text.charAt(0)) : undefined;
}

function refuseLookalike(token: Token, text: string): void {
  if (token.text.startsWith('-')) {
    const hint = 'For the opposite, write "not". For a list, put a space after each dash.';
    throw new ConditionSlip(token, 'A name in a condition cannot start with "-".', hint);
  }
  const keyword = keywordFor(token);
  if (keyword === undefined) return;
  const before = /[^\s(]/.test(text.charAt(token.start - 1)) ? ' ' : '';
  const after = /\S/.test(text.charAt(token.end)) ? ' ' : '';
  const message = /^\w/.test(token.text)
    ? `The keywords of a condition are lower case, and ${quote(token.text)} is not.`
    : `A condition has no ${quote(token.text)}.`;
  throw new ConditionSlip(token, message, `Write "${keyword}" instead.`, before + keyword + after);
}

class Parser {
  private index = 0;

  constructor(
    private readonly whole: Token,
    private readonly tokens: Token[],
  ) {}

  parse(): Syntax {
    const syntax = this.any(0);
    const extra = this.tokens[this.index];
    if (extra) throw this.unexpected(extra);
    return syntax;
  }

  private any(depth: number): Syntax {
    const first = this.all(depth);
    const any = [first];
    while (this.take('or')) any.push(this.all(depth));
    return any.length > 1 ? { any } : first;
  }

  private all(depth: number): Syntax {
    const first = this.operand(depth);
    const all = [first];
    while (this.take('and')) all.push(this.operand(depth));
    return all.length > 1 ? { all } : first;
  }

  private operand(depth: number): Syntax {
    const token = this.tokens[this.index++];
    if (!token) {
      const last = this.tokens.at(-1) ?? this.whole;
      throw new ConditionSlip(
        last,
        `The condition stops after ${quote(last.text)}.`,
        'Add the name that should follow.',
      );
    }
    if (depth > LIMITS.conditionNesting.most) {
      const message = `This is over ${describeLimit('conditionNesting')}.`;
      throw new ConditionSlip(token, message, LIMITS.conditionNesting.hint, undefined, 'over-limit');
    }
    if (token.text === 'not') return { not: this.operand(depth + 1) };
    if (token.text === '(') return this.closed(token, this.any(depth + 1));
    if (!isWord(token)) {
      throw new ConditionSlip(
        token,
        `A name is missing before ${quote(token.text)}.`,
        'Add the name of a fact or card.',
      );
    }
    if (isSign(this.tokens[this.index])) return this.comparison(token);
    const isCount = /^\d+$/.test(token.text) || this.tokens[this.index + 1]?.text === '(';
    return isCount && this.take('of') ? this.atLeast(token, depth) : { name: token };
  }

  /** The label of an hour may be several words. */
  private comparison(left: Token): Syntax {
    const sign = this.tokens[this.index++] as Token;
    const first = this.index;
    while (isWord(this.tokens[this.index])) this.index++;
    const words = this.tokens.slice(first, this.index);
    return readComparison(left, sign, words.length > 0 ? this.stretch(words[0], words.at(-1)) : undefined);
  }

  private stretch(first: Token | undefined, last: Token | undefined): Token {
    const [start, end] = [first?.start ?? 0, last?.end ?? 0];
    return { text: this.whole.text.slice(start, end), start, end };
  }

  private atLeast(count: Token, depth: number): Syntax {
    const bracket = this.take('(');
    const example = 'Write it as: 2 of (a, b, c)';
    if (!bracket)
      throw new ConditionSlip(count, `"${count.text} of" needs a list in round brackets.`, example);
    if (!/^\d+$/.test(count.text))
      throw new ConditionSlip(count, 'A number must stand before "of".', example);
    const of = [this.any(depth + 1)];
    while (this.take(',')) of.push(this.any(depth + 1));
    const atLeast = Number(count.text);
    const syntax = this.closed(bracket, { atLeast, of });
    if (atLeast >= 1 && atLeast <= of.length) return syntax;
    const message = `${quote(`${count.text} of`)} a list of ${of.length} ${atLeast === 0 ? 'always' : 'never'} holds.`;
    throw new ConditionSlip(
      count,
      message,
      `Use a number from 1 to ${of.length}, with commas between the names.`,
    );
  }

  private closed(bracket: Token, syntax: Syntax): Syntax {
    if (this.take(')')) return syntax;
    const next = this.tokens[this.index];
    if (next) throw this.unexpected(next);
    const hint = 'Add the ")". Inside a list in [ ], a condition with commas needs quotes round it.';
    throw new ConditionSlip(bracket, 'This "(" is never closed with ")".', hint);
  }

  private unexpected(token: Token): ConditionSlip {
    if (token.text === ')')
      return new ConditionSlip(token, 'This ")" has no "(" before it.', 'Remove it, or add the "(".');
    if (token.text === ',') {
      const message = 'A comma does not say whether all of these are needed, or just one.';
      return new ConditionSlip(token, message, 'Write "and" or "or" instead.');
    }
    if (isSign(token)) {
      const hint = 'Compare one token with one number. For a range, write two comparisons with "and".';
      return new ConditionSlip(token, `There is no token before this ${quote(token.text)}.`, hint);
    }
    if (token.text === '(' || token.text === 'not') {
      return new ConditionSlip(token, `"and" or "or" is missing before "${token.text}".`, 'Add one of them.');
    }
    const words = this.wordsAround(this.index);
    const hint = `If it is one name, write ${quote(fold(words.text))}. Between two names, put "and" or "or", in English.`;
    return new ConditionSlip(
      words,
      `A name in a condition has no spaces, but ${quote(words.text)} has.`,
      hint,
    );
  }

  private wordsAround(index: number): Token {
    const isPart = (token?: Token) => isWord(token) || token?.text === 'of';
    let [first, last] = [index, index];
    while (isPart(this.tokens[first - 1])) first--;
    while (isPart(this.tokens[last + 1])) last++;
    return this.stretch(this.tokens[first], this.tokens[last]);
  }

  private take(text: string): Token | undefined {
    return this.tokens[this.index]?.text === text ? this.tokens[this.index++] : undefined;
  }
}
