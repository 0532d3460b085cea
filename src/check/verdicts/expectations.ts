// Whether a case is as its `expect` says. What is undecided is not met.
import type { Expectation } from '../../compile/compiled.js';
import type { Condition, Range } from '../../model/bundle.js';
import { namesOutOfReach } from '../lints/plays.js';
import { listOf, quote } from '../phrases.js';
import type { Provers } from '../provers.js';
import type { Judgement } from '../report.js';

/** An expectation that the logic alone decides, without its place in the sources. */
export type Claim = ({ kind: 'par' } & Range) | { kind: 'never' | 'sometimes'; condition: Condition };

export function claimsIn(expectations: Expectation[]): Claim[] {
  return expectations.flatMap(({ span, ...claim }) => (claim.kind === 'solvedBy' ? [] : claim));
}

export function judge(provers: Provers, claim: Claim): Judgement {
  if (claim.kind === 'par') return judgePar(provers, claim);
  const condition = quote(provers.kase, claim.condition);
  const { reachable, play, carried } = provers.best((prover) => prover.cheapestState(claim.condition));
  const shown = { written: `${claim.kind}: ${condition}`, play, carried };
  if (reachable === 'undecided') return undecided(provers, shown.written, `whether "${condition}" can hold`);
  const met = reachable === (claim.kind === 'sometimes');
  if (!reachable) {
    const lost = met ? [] : namesOutOfReach(provers, claim.condition);
    const message = `It holds in no play${lost.length > 0 ? `, and no play gets ${listOf(lost, 'or')}` : ''}.`;
    const hint =
      'Make a way to it, or remove this expectation. "casewright explain" says why a card or fact cannot be had.';
    return { ...shown, met, message, hint };
  }
  const when = play?.length ? 'at the end of this play' : 'as soon as the case is set up';
  const hint = play?.length ? 'Lock a card of the play' : 'Change the "start"';
  return { ...shown, met, message: `It holds ${when}.`, hint: `${hint}, or change this expectation.` };
}

function judgePar(provers: Provers, { from, to }: Range): Judgement {
  const written = `par: ${from === to ? from : `${from} to ${to}`}`;
  if (provers.logic.evidence.length === 0) {
    const hint = 'Add "questions" or an "accusation", or remove this expectation.';
    return { written, met: false, message: 'The case has no solution yet, so it has no par.', hint };
  }
  const { par, play, carried } = provers.cheapest(provers.solution);
  if (par === 'undecided') return undecided(provers, written, 'par');
  if (par === null) {
    return {
      written,
      met: false,
      message: 'The case cannot be solved, so it has no par.',
      hint: 'Mend that first.',
    };
  }
  const cure = par < from ? 'The play is a short cut: close it' : 'Make the play cheaper';
  const hint = `${cure}, or expect "par: ${par}".`;
  return { written, met: from <= par && par <= to, message: `Par is ${par}.`, hint, play, carried };
}

function undecided({ limit }: Provers, written: string, what: string): Judgement {
  return {
    written,
    met: 'undecided',
    message: `The search reached its limit before it could decide ${what}.`,
    hint: `Run again with a higher limit, such as --limit ${limit * 10}.`,
  };
}
