import type { Comparison } from '../../../model/bundle.js';
import type { Syntax } from '../../../parse/condition-syntax.js';
import { quote } from '../../../parse/findings.js';
import { compatible, fold, unwrap } from '../../../parse/names.js';
import { placeIn, type Scalar, scalarAt } from '../../../parse/yaml/value.js';
import { referenceIn } from '../../names/names.js';
import type { Context } from '../context.js';

/** `offset` is where the condition starts in what was `typed`. Undefined after an error. */
export function readComparison(
  { left, sign, right }: Extract<Syntax, { sign: string }>,
  typed: Scalar,
  offset: number,
  { clock, names, findings }: Context,
): Comparison | undefined {
  const other = scalarAt(placeIn(typed, offset + right.start, offset + right.end), right.text);
  const name = fold(unwrap(left.text).name);
  if (name === 'hour') {
    const hour = clock.readHour(other);
    return hour === undefined ? undefined : { hour, sign };
  }
  const reference = referenceIn(typed, offset + left.start, offset + left.end);
  if (['discs', 'actions', 'time'].includes(name) && names.byId.get(name)?.type !== 'token') {
    const advice =
      name === 'time'
        ? { hint: 'The clock is called "hour".', fix: { text: 'hour' } }
        : { hint: 'For a count of your own, add one under "tokens" in case.yaml.' };
    const message = `A condition can compare only tokens and "hour", not "${name}".`;
    findings.report('wrong-target', reference.locate(0, left.text.length), message, advice);
    return undefined;
  }
  const token = names.find(reference, 'condition', ['token']);
  const digits = compatible(right.text);
  if (/^\d{1,6}$/.test(digits)) return token && { token: token.id, sign, value: Number(digits) };
  if (token) {
    findings.report(
      'bad-condition',
      other,
      `A token is compared with a whole number, not with ${quote(right.text)}.`,
      {
        hint: 'Write a number from 0 to 999999, in digits. Before anything further, put "and" or "or".',
      },
    );
  }
  return undefined;
}
