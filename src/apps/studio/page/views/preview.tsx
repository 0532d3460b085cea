// Both sides of a card: at once as the table shows them, or on request exactly as Typst sets them.
import { useEffect, useState } from 'preact/hooks';
import { inWords } from '../../../../host/browser/calls.js';
import type { Card } from '../../../../model/bundle.js';
import { useDesk } from '../desk.js';
import { ProgressBar, press } from '../downloads/press.js';
import { useEditing } from '../editing/editing.js';
import { BothSides } from '../inspector/inspector.js';
import { useRoute } from '../route.js';
import { useWatched, Watched } from '../watched.js';

const PAUSE_MS = 400;
const wantsPrint = new Watched(false);

export function Preview({ card }: { card: Card }) {
  const isPrinted = useWatched(wantsPrint);
  return (
    <>
      <div class="segments">
        <button type="button" aria-pressed={!isPrinted} onClick={() => wantsPrint.set(false)}>
          On screen
        </button>
        <button type="button" aria-pressed={isPrinted} onClick={() => wantsPrint.set(true)}>
          As it will print
        </button>
      </div>
      {isPrinted ? <Printed card={card} /> : <BothSides card={card} />}
    </>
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
