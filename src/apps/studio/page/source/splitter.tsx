// The edge of the source, which is dragged to give it more or less of the window.
import { recall, remember } from '../../../player/parts/storage.js';

/** In hundredths of the window's width. */
const [LEAST, USUAL, MOST, STEP] = [20, 30, 70, 2];
const STEPS = new Map([
  ['ArrowLeft', STEP],
  ['ArrowRight', -STEP],
]);

export function keptShare(): number {
  return Number(recall('studio/source-share')) || USUAL;
}

export function Splitter({ share, onChange }: { share: number; onChange(share: number): void }) {
  const set = (wanted: number) => {
    const allowed = Math.min(MOST, Math.max(LEAST, wanted));
    remember('studio/source-share', allowed);
    onChange(allowed);
  };
  return (
    <hr
      class="splitter"
      tabIndex={0}
      aria-label="Width of the source"
      aria-orientation="vertical"
      aria-valuenow={Math.round(share)}
      onKeyDown={({ key }) => set(share + (STEPS.get(key) ?? 0))}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={({ currentTarget, pointerId, clientX }) =>
        currentTarget.hasPointerCapture(pointerId) && set(100 * (1 - clientX / innerWidth))
      }
    />
  );
}
