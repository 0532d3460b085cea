// A designer's picture is only ever an `img`, in which a browser runs no script.
import { useState } from 'preact/hooks';
import { Dialog } from './dialog.js';
import { Icon } from './icon.js';
import { useAddress, useSay } from './setting.js';

interface PictureProps {
  path: string;
  alt?: string;
  /** Its class. */
  kind?: string;
}

export function Picture({ path, alt = '', kind = 'picture' }: PictureProps) {
  return <img class={kind} src={useAddress()(path)} alt={alt} />;
}

/** A picture may be a clue, so a tap shows it as large as the screen, and another larger still. */
export function CluePicture({ path, alt }: PictureProps) {
  const say = useSay();
  const [size, setSize] = useState<'small' | 'screen' | 'zoomed'>('small');
  const label = [say('screenEnlarge'), alt].filter(Boolean).join(': ');
  return (
    <>
      <button type="button" class="bare clue-picture" aria-label={label} onClick={() => setSize('screen')}>
        <Picture path={path} alt={alt} />
        <span class="lens">
          <Icon name="search" />
        </span>
      </button>
      {size !== 'small' && (
        <Dialog title={alt || say('screenEnlarge')} kind="enlarged" onClose={() => setSize('small')}>
          <div class="viewer">
            <button
              type="button"
              class="bare"
              aria-label={say('screenZoom')}
              aria-pressed={size === 'zoomed'}
              onClick={() => setSize(size === 'zoomed' ? 'screen' : 'zoomed')}
            >
              <Picture path={path} alt={alt} />
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
