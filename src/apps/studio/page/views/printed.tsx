// Both sides of a card as Typst sets them, with what only printing can find, such as text that does not fit.
import { useEffect, useState } from 'preact/hooks';
import type { Diagnostic } from '../../../../diagnostics/diagnostic.js';
import { inWords } from '../../../../host/browser/calls.js';
import type { Card } from '../../../../model/bundle.js';
import { useDesk } from '../desk.js';
import { ProgressBar, press } from '../downloads/press.js';
import { useEditing } from '../editing/editing.js';
import { useRoute } from '../route.js';

const PAUSE_MS = 400;

interface Drawing {
  /** What it was drawn for. */
  of?: string;
  sides?: string[];
  diagnostics?: Diagnostic[];
  failure?: string;
}

export function Printed({ card }: { card: Card }) {
  const { sides, diagnostics, failure, isOld } = useDrawing(card);
  if (failure) return <p class="notice error">{failure}</p>;
  if (!diagnostics) return <ProgressBar />;
  return (
    <>
      {diagnostics.map(({ severity, message, hint }) => (
        <p class={`notice ${severity}`}>
          <span>
            {message} <span class="hint">{hint}</span>
          </span>
        </p>
      ))}
      {!sides && <p class="hint">It can be printed once the errors are mended.</p>}
      <div class="printed" aria-busy={isOld}>
        {sides?.map((src, index) => (
          <img
            src={src}
            alt={`The ${index === 0 ? 'visible' : 'hidden'} side, as printed`}
            data-key={`card:${card.id}`}
            data-picture={index === 0 ? 'frontImage' : 'image'}
          />
        ))}
      </div>
    </>
  );
}

function useDrawing(card: Card): Drawing & { isOld: boolean } {
  const { documents, home } = useEditing();
  const { kase, version } = useDesk();
  const { language } = useRoute();
  const [shown, setShown] = useState<Drawing>({});
  // A template or a half-typed key changes what is printed, and not the case's version.
  const wanted = `${version} ${documents.latest.value.stamp} ${card.id} ${language}`;
  useEffect(() => {
    const gone = new AbortController();
    const draw = async () => {
      const order = { files: documents.files, only: home.only, language, caseId: kase.id, cardId: card.id };
      const { sides, diagnostics } = await press().call('preview', order, gone.signal);
      if (!gone.signal.aborted) setShown({ of: wanted, sides: sides?.map(addressOf), diagnostics });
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
  return { ...shown, isOld: shown.of !== wanted };
}

function addressOf(png: Uint8Array): string {
  return URL.createObjectURL(new Blob([png as BlobPart], { type: 'image/png' }));
}
