// How the making of a download goes: its progress, then its files or what stopped it.
import { Icon } from '../../../player/parts/icon.js';
import type { Made, Product } from '../../downloads/press.js';
import { SourceLink } from '../parts.js';
import { ProgressBar } from './press.js';
import { saveFile } from './save-file.js';

const MOST_PROBLEMS = 5;

export type Job = { name: string; product: Product } & (
  | { state: 'busy' }
  | { state: 'done'; made: Made }
  | { state: 'failed'; why: string }
);

interface OutcomeProps {
  job: Job;
  /** How the name of each file starts. */
  stem: string;
  /** The designer follows a link to a problem. */
  onLeave(): void;
  onAgain(product: Product): void;
}

export function Outcome({ job, stem, onLeave, onAgain }: OutcomeProps) {
  if (job.state === 'busy') return <ProgressBar />;
  if (job.state === 'failed') return <p class="notice error">{job.why}</p>;
  const { product } = job;
  const { zip, pdfs, diagnostics, allowsDraft } = job.made;
  const files = zip && pdfs.size > 1 ? [...pdfs, [`${job.name}.zip`, zip] as const] : [...pdfs];
  return (
    <>
      {!zip && <strong>The case has errors, so nothing was made.</strong>}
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
        {allowsDraft && product.kind === 'print' && (
          <button type="button" class="small" onClick={() => onAgain({ ...product, isDraft: true })}>
            Make it as it is
          </button>
        )}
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
