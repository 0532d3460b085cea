// `allow` silences the warnings and notes that a designer intends, and never an error.
import type { Allowance, CompiledCase } from '../compile/compiled.js';
import { CATALOGUE, type Code } from '../diagnostics/catalogue/index.js';
import { type Diagnostic, diagnostic } from '../diagnostics/diagnostic.js';

function silences(allowance: Allowance, id: string, one: Diagnostic): boolean {
  if (one.severity === 'error' || one.case !== id || one.code !== allowance.code) return false;
  return allowance.card === undefined || allowance.card === one.subject;
}

export function isAllowed(one: Diagnostic, { model, allowances }: CompiledCase): boolean {
  return allowances.some((allowance) => silences(allowance, model.id, one));
}

export function withoutAllowed(diagnostics: Diagnostic[], cases: CompiledCase[]): Diagnostic[] {
  return diagnostics.filter((one) => !cases.some((compiled) => isAllowed(one, compiled)));
}

/** Only `check`'s own codes can be judged here, and not `undecided`, which depends on the limit. */
function isJudged({ code }: Allowance): boolean {
  if (code === 'undecided' || code === 'unused-allow') return false;
  const [command = 'check'] = CATALOGUE[code as Code]?.example.command ?? [];
  return command === 'check';
}

/** An error is never silenced, so an `allow` of that very code is still of no use. */
function hides(one: Diagnostic, id: string, code: string): boolean {
  const isOutOfReach = one.code === 'unreachable-card' || one.code === 'unsolvable';
  return one.case === id && isOutOfReach && CATALOGUE[code as Code]?.severity !== 'error';
}

export function unusedAllowances(
  { model, allowances }: CompiledCase,
  diagnostics: Diagnostic[],
): Diagnostic[] {
  // While a card or the solution is out of reach, so are the soft-locks and slips on the way to it.
  const isHidden = ({ code }: Allowance) => diagnostics.some((one) => hides(one, model.id, code));
  const isUsed = (allowance: Allowance) => diagnostics.some((one) => silences(allowance, model.id, one));
  return allowances
    .filter((allowance) => isJudged(allowance) && !isUsed(allowance) && !isHidden(allowance))
    .map(({ code, card, span }) =>
      diagnostic(
        'unused-allow',
        span,
        `"allow: ${code}" silences nothing ${card ? 'on this card' : 'in this case'}.`,
        {
          case: model.id,
          subject: card,
          hint: 'Remove it, so that it cannot hide a later slip. It silences warnings and notes, never errors.',
        },
      ),
    );
}
