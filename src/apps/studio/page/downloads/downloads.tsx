// Everything that can be made of a case, as downloads.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { inWords } from '../../../../host/browser/calls.js';
import type { Layout, PrintOptions } from '../../../../output/print/options.js';
import { Dialog } from '../../../player/parts/dialog.js';
import { Icon } from '../../../player/parts/icon.js';
import type { Made, Product } from '../../downloads/press.js';
import { useEditing } from '../editing/editing.js';
import { SourceLink } from '../parts.js';
import { useRoute } from '../route.js';
import { ProgressBar, press, stopPress } from './press.js';
import { downloadSources, fileNameOf, saveFile } from './save-file.js';

const MOST_PROBLEMS = 5;

const LAYOUTS: [Layout, string][] = [
  ['long-edge', 'Both sides, turned on the long edge'],
  ['short-edge', 'Both sides, turned on the short edge'],
  ['fold', 'One side, to fold and glue'],
  ['shop', 'For a print shop, with bleed'],
  ['script', 'As a script, for proofreading'],
];

type Job = { name: string } & (
  | { state: 'busy' }
  | { state: 'done'; made: Made }
  | { state: 'failed'; why: string }
);

export function Downloads({ onClose }: { onClose(): void }) {
  const editing = useEditing();
  const { language } = useRoute();
  const [job, setJob] = useState<Job>();
  const [options, setOptions] = useState<Partial<PrintOptions>>({ layout: 'long-edge', paper: 'a4' });
  const stem = fileNameOf(editing);
  const isBusy = job?.state === 'busy';

  async function make(name: string, product: Product): Promise<void> {
    setJob({ name, state: 'busy' });
    try {
      const { only, limit } = editing.home;
      const order = { files: editing.documents.files, only, limit, product };
      // A site and a bundle hold every language.
      const made = await press().call('make', {
        ...order,
        language: product.kind === 'print' ? language : undefined,
      });
      setJob({ name, state: 'done', made });
      if (made.zip && made.pdfs.size === 0) saveFile(`${stem}-${name}.zip`, made.zip);
    } catch (error) {
      stopPress();
      setJob({ name, state: 'failed', why: inWords(error) });
    }
  }
  const close = () => {
    if (isBusy) stopPress();
    onClose();
  };
  const offer = (name: string, label: string, product: Product) => (
    <button type="button" disabled={isBusy} onClick={() => make(name, product)}>
      {label}
    </button>
  );
  const outcome = (...names: string[]) =>
    job && names.includes(job.name) && <Outcome job={job} stem={stem} onLeave={close} />;

  return (
    <Dialog title="Download" kind="downloads" onClose={close}>
      <Offer
        title="Your files"
        about="A zip of the case itself: your backup, which this studio and the command line both open."
      >
        <button type="button" onClick={() => downloadSources(editing)}>
          Download the zip
        </button>
      </Offer>
      <Offer title="Print and play" about="The cards, boards, rules and solution." outcome={outcome('print')}>
        <select
          aria-label="Layout"
          onChange={(event) => setOptions({ ...options, layout: event.currentTarget.value as Layout })}
        >
          {LAYOUTS.map(([layout, label]) => (
            <option value={layout}>{label}</option>
          ))}
        </select>
        <select
          aria-label="Paper"
          onChange={(event) => setOptions({ ...options, paper: event.currentTarget.value as 'a4' })}
        >
          <option value="a4">A4</option>
          <option value="letter">Letter</option>
        </select>
        {offer('print', 'Make the PDFs', { kind: 'print', options })}
      </Offer>
      <Offer
        title="Pictures"
        about="Each side of each card, for print on demand; or sheets for a virtual table."
        outcome={outcome('pictures', 'tabletop')}
      >
        {offer('pictures', 'Download the pictures', { kind: 'print', options: { layout: 'images' } })}
        {offer('tabletop', 'For Tabletop Simulator', { kind: 'print', options: { layout: 'tts' } })}
      </Offer>
      <Offer
        title="Playtest site"
        about="Unzip it and open index.html, or upload it to any web host for your playtesters."
        outcome={outcome('site')}
      >
        {offer('site', 'Download the site', { kind: 'site' })}
      </Offer>
      <Offer
        title="Bundle"
        about="The case as typed data, for a programmer’s app."
        outcome={outcome('bundle')}
      >
        {offer('bundle', 'Download the bundle', { kind: 'bundle' })}
      </Offer>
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
    <section class="rows" aria-label={title}>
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

function Outcome({ job, stem, onLeave }: { job: Job; stem: string; onLeave(): void }) {
  if (job.state === 'busy') return <ProgressBar />;
  if (job.state === 'failed') return <p class="notice error">{job.why}</p>;
  const { zip, pdfs, diagnostics } = job.made;
  const files = zip && pdfs.size > 1 ? [...pdfs, [`${job.name}.zip`, zip] as const] : [...pdfs];
  return (
    <>
      {!zip && <strong>These errors must be mended first.</strong>}
      {diagnostics.slice(0, MOST_PROBLEMS).map((one) => (
        <p class={`notice ${one.severity}`}>
          <span>
            <SourceLink span={one} onClick={onLeave} /> {one.message} <span class="hint">{one.hint}</span>
          </span>
        </p>
      ))}
      {diagnostics.length > MOST_PROBLEMS && (
        <p class="hint">And {diagnostics.length - MOST_PROBLEMS} more.</p>
      )}
      <div class="buttons">
        {files.map(([path, bytes]) => (
          <button
            type="button"
            class="small primary"
            onClick={() => saveFile(`${stem}-${path.replaceAll('/', '-')}`, bytes)}
          >
            <Icon name="download" /> {path.endsWith('.zip') ? 'All as a zip' : path}
          </button>
        ))}
      </div>
    </>
  );
}
