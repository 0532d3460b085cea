// A card's problems, and both of its sides: at once as the table shows them, or on request as Typst sets them.
import { useContext, useEffect, useState } from 'preact/hooks';
import type { CardExtent } from '../../../../compile/names/symbols.js';
import type { Diagnostic } from '../../../../diagnostics/diagnostic.js';
import { inWords } from '../../../../host/browser/calls.js';
import type { Card } from '../../../../model/bundle.js';
import { indexOf, inInvestigation } from '../../../../model/cards.js';
import { recall, remember } from '../../../player/parts/storage.js';
import { DeskContext, useDesk } from '../desk.js';
import { ProgressBar, press } from '../downloads/press.js';
import { useEditing } from '../editing/editing.js';
import { BothSides } from '../inspector/inspector.js';
import { problemsOf } from '../live.js';
import { VerdictBadge } from '../parts.js';
import { linkToCard, useRoute } from '../route.js';
import { useWatched, Watched } from '../watched.js';
import { Problem } from './problems.js';

const PAUSE_MS = 400;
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

function Printed({ card }: { card: Card }) {
  const editing = useEditing();
  const { kase, version } = useDesk();
  const { language } = useRoute();
  const [shown, setShown] = useState<{ sides?: string[]; failure?: string; of?: string }>({});
  const wanted = `${version} ${card.id} ${language}`;
  useEffect(() => {
    const gone = new AbortController();
    const draw = async () => {
      const files = editing.documents.files;
      const order = { files, only: editing.home.only, language, caseId: kase.id, cardId: card.id };
      const { sides: pictures, problem } = await press().call('preview', order, gone.signal);
      const sides = pictures?.map((bytes) =>
        URL.createObjectURL(new Blob([bytes as BlobPart], { type: 'image/png' })),
      );
      if (!gone.signal.aborted)
        setShown({
          sides,
          of: wanted,
          failure: sides ? undefined : (problem?.message ?? 'This card is not printed.'),
        });
    };
    const timer = setTimeout(
      () => draw().catch((error) => gone.signal.aborted || setShown({ failure: inWords(error) })),
      PAUSE_MS,
    );
    return () => {
      clearTimeout(timer);
      gone.abort();
    };
  }, [wanted]);
  useEffect(() => () => shown.sides?.forEach(URL.revokeObjectURL), [shown]);
  if (shown.failure) return <p class="notice error">{shown.failure}</p>;
  if (!shown.sides) return <ProgressBar />;
  return (
    <div class="printed" aria-busy={shown.of !== wanted}>
      {shown.sides.map((src, index) => (
        <img
          src={src}
          alt={`The ${index === 0 ? 'visible' : 'hidden'} side, as printed`}
          data-key={`card:${card.id}`}
          data-picture={index === 0 ? 'frontImage' : 'image'}
        />
      ))}
    </div>
  );
}
