// A card's problems, and both of its sides: at once as the table shows them, or on request as Typst sets them.
import { useContext } from 'preact/hooks';
import type { CardExtent } from '../../../../compile/names/symbols.js';
import type { Diagnostic } from '../../../../diagnostics/diagnostic.js';
import { indexOf, inInvestigation } from '../../../../model/cards.js';
import { recall, remember } from '../../../player/parts/storage.js';
import { DeskContext } from '../desk.js';
import { useEditing } from '../editing/editing.js';
import { BothSides } from '../inspector/inspector.js';
import { problemsOf } from '../live.js';
import { VerdictBadge } from '../parts.js';
import { linkToCard } from '../route.js';
import { useWatched, Watched } from '../watched.js';
import { Printed } from './printed.js';
import { Problem } from './problems.js';

const wantsPrint = new Watched(recall('studio/printed') === true);
wantsPrint.subscribe((isWanted) => remember('studio/printed', isWanted));

/** The problem is about the card, or stands in its lines. */
export function concerns(problem: Diagnostic, caseId: string, { id, span }: CardExtent): boolean {
  if (problem.subject === id && problem.case === caseId) return true;
  const isBeforeEnd = problem.line < span.endLine || (problem.line === span.endLine && span.endColumn > 1);
  return problem.file === span.file && problem.line >= span.line && isBeforeEnd;
}

export function Preview({ caseId, extent }: { caseId: string; extent: CardExtent | undefined }) {
  const live = useWatched(useEditing().live);
  const desk = useContext(DeskContext);
  const isPrinted = useWatched(wantsPrint);
  const card = extent && desk && indexOf(desk.kase).find(extent.id);
  const problems = problemsOf(live).filter((one) => extent && concerns(one, caseId, extent));
  return (
    <section class="card-preview" aria-label="Preview">
      <div class="segments">
        <button type="button" aria-pressed={!isPrinted} onClick={() => wantsPrint.set(false)}>
          On screen
        </button>
        <button type="button" aria-pressed={isPrinted} onClick={() => wantsPrint.set(true)}>
          As printed
        </button>
      </div>
      {card && inInvestigation(card) && (
        <p class="buttons">
          <span class="proved">
            <VerdictBadge verdict={desk.verdicts.get(card.id)} />
          </span>
          <a href={linkToCard(card.id)}>The way to it</a>
        </p>
      )}
      <ul class="problems">
        {problems.map((problem) => (
          <Problem problem={problem} live={live} brief />
        ))}
      </ul>
      {card && (isPrinted ? <Printed card={card} /> : <BothSides card={card} />)}
    </section>
  );
}
