// A designer's picture is only ever an `img`, in which a browser runs no script.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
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

/** A picture that already spans a phone would hardly grow by filling the screen. */
function spansTheScreen({ clientWidth }: HTMLElement): boolean {
  return clientWidth > 0.7 * innerWidth;
}

/** A picture may be a clue, so a tap enlarges it. Further taps switch between all of it and its detail. */
export function CluePicture({ path, alt }: PictureProps) {
  const say = useSay();
  const [size, setSize] = useState<'small' | 'screen' | 'zoomed'>('small');
  const viewer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    viewer.current?.firstElementChild?.scrollIntoView({ block: 'center', inline: 'center' });
  }, [size]);
  const label = [say('screenEnlarge'), alt].filter(Boolean).join(': ');
  return (
    <>
      <button
        type="button"
        class="bare clue-picture"
        aria-label={label}
        onClick={(event) => setSize(spansTheScreen(event.currentTarget) ? 'zoomed' : 'screen')}
      >
        <Picture path={path} alt={alt} />
        <span class="lens">
          <Icon name="search" />
        </span>
      </button>
      {size !== 'small' && (
        <Dialog title={alt || say('screenEnlarge')} kind="enlarged" onClose={() => setSize('small')}>
          <div class="viewer" ref={viewer}>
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
