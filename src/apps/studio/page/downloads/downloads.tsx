// Everything that can be made of a case, as downloads.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { inWords } from '../../../../host/browser/calls.js';
import { Dialog } from '../../../player/parts/dialog.js';
import type { Product } from '../../downloads/press.js';
import { useEditing } from '../editing/editing.js';
import { useRoute } from '../route.js';
import { OfflineOffer } from './offline-offer.js';
import { type Job, Outcome } from './outcome.js';
import { press, stopPress } from './press.js';
import { PrintChoices, PrinterChoice, usualPrintOptions } from './print-choices.js';
import { downloadSources, fileNameOf, saveFile } from './save-file.js';

export function Downloads({ onClose }: { onClose(): void }) {
  const editing = useEditing();
  const { language } = useRoute();
  const [job, setJob] = useState<Job>();
  const [options, setOptions] = useState(usualPrintOptions);
  const [bleed, setBleed] = useState<number>();
  const [url, setUrl] = useState('');
  const stem = fileNameOf(editing);
  const isBusy = job?.state === 'busy';

  async function make(name: string, product: Product): Promise<void> {
    setJob({ name, product, state: 'busy' });
    try {
      const { only, limit } = editing.home;
      const order = { files: editing.documents.files, only, limit, product };
      // A site and a bundle hold every language.
      const made = await press().call('make', product.kind === 'print' ? { ...order, language } : order);
      setJob({ name, product, state: 'done', made });
      if (made.zip && made.pdfs.size === 0) saveFile(`${stem}-${name}.zip`, made.zip);
    } catch (error) {
      stopPress();
      setJob({ name, product, state: 'failed', why: inWords(error) });
    }
  }
  const close = () => {
    if (isBusy) stopPress();
    onClose();
  };
  const button = (name: string, label: string, product: Product, isReady = true) => (
    <button type="button" disabled={isBusy || !isReady} onClick={() => make(name, product)}>
      {label}
    </button>
  );
  const outcome = (name: string) =>
    job?.name === name && (
      <Outcome job={job} stem={stem} onLeave={close} onAgain={(other) => make(name, other)} />
    );

  return (
    <Dialog title="Download" kind="downloads" onClose={close}>
      <Offer
        title="Your files"
        about="The case itself: a backup, which this studio and the command line both open."
      >
        <button type="button" onClick={() => downloadSources(editing)}>
          Download the zip
        </button>
      </Offer>
      <Offer title="Print and play" about="The cards, boards, rules and solution." outcome={outcome('print')}>
        <PrintChoices options={options} onChange={setOptions} />
        {button('print', 'Make the PDFs', { kind: 'print', options })}
      </Offer>
      <Offer
        title="Pictures"
        about="Each side of each card, for print on demand."
        outcome={outcome('pictures')}
      >
        <PrinterChoice onChange={setBleed} />
        {button('pictures', 'Download the pictures', { kind: 'print', options: { layout: 'images', bleed } })}
      </Offer>
      <Offer
        title="Tabletop Simulator"
        about="A saved object and its sheets. Give the address to which you will upload the folder."
        outcome={outcome('tabletop')}
      >
        <input
          type="text"
          aria-label="Where the sheets will be"
          placeholder="https://…"
          onInput={(event) => setUrl(event.currentTarget.value.trim())}
        />
        {button(
          'tabletop',
          'Download the table',
          { kind: 'print', options: { layout: 'tts', url } },
          /^(?:https?|file):\/\/\S/.test(url),
        )}
      </Offer>
      <Offer
        title="Playtest site"
        about="Unzip it and open index.html, or upload it to any web host."
        outcome={outcome('site')}
      >
        {button('site', 'Download the site', { kind: 'site' })}
      </Offer>
      <Offer
        title="Bundle"
        about="The case as typed data, for a programmer’s app."
        outcome={outcome('bundle')}
      >
        {button('bundle', 'Download the bundle', { kind: 'bundle' })}
      </Offer>
      <OfflineOffer />
    </Dialog>
  );
}

interface OfferProps {
  title: string;
  about: string;
  outcome?: ComponentChildren;
  children: ComponentChildren;
}

function Offer({ title, about, outcome, children }: OfferProps) {
  return (
    <section aria-label={title}>
      <p>
        <strong>{title}</strong> <span class="hint">{about}</span>
      </p>
      <div class="buttons">{children}</div>
      <div class="rows" role="status">
        {outcome}
      </div>
    </section>
  );
}
