// Pans and zooms a picture in a frame, by pointer, wheel and keys.
import Panzoom, { type PanzoomObject } from '@panzoom/panzoom';

export const ZOOM_STEP = 1.4;
const KEY_STEP = 80;
const MARGIN = 24;
/** At this scale the words on a card can be read. */
const READABLE = 0.9;
const BARELY_READABLE = 0.55;

const ARROWS = new Map([
  ['ArrowLeft', [1, 0]],
  ['ArrowRight', [-1, 0]],
  ['ArrowUp', [0, 1]],
  ['ArrowDown', [0, -1]],
]);

function within(offset: number, slack: number): number {
  return Math.sign(offset) * Math.min(Math.abs(offset), Math.max(0, slack));
}

export class Camera {
  private readonly panzoom: PanzoomObject;

  constructor(
    private readonly frame: HTMLElement,
    private readonly picture: HTMLElement,
  ) {
    this.panzoom = Panzoom(picture, { canvas: true, minScale: 0.02, maxScale: 3, cursor: 'grab' });
    frame.addEventListener('wheel', this.panzoom.zoomWithWheel, { passive: false });
    frame.addEventListener('keydown', (event) => this.onKey(event));
  }

  destroy(): void {
    this.panzoom.destroy();
  }

  /** Shows the whole picture, unless `part` of it could then not be read. */
  fit(part?: Element | null): void {
    const { frame, picture } = this;
    const across = (frame.clientWidth - MARGIN) / picture.offsetWidth;
    const down = (frame.clientHeight - MARGIN) / picture.offsetHeight;
    const scale = Math.min(1, across, down);
    if (part && scale < BARELY_READABLE) this.aim(part, READABLE);
    else this.aim(picture, scale);
  }

  zoom(factor: number): void {
    this.aim(this.frame, this.panzoom.getScale() * factor);
  }

  /** Brings a part of the picture into sight, unless it can be read where it is. */
  show(part: Element): void {
    const [box, frame] = [part.getBoundingClientRect(), this.frame.getBoundingClientRect()];
    const inSight =
      box.left > frame.left && box.right < frame.right && box.top > frame.top && box.bottom < frame.bottom;
    const scale = this.panzoom.getScale();
    if (!inSight || scale < BARELY_READABLE) this.aim(part, Math.max(scale, READABLE));
  }

  /** Puts what now lies under the middle of `target` in the middle of the frame, or as near as the picture's edges allow. */
  private aim(target: Element, wantedScale: number): void {
    const { frame, picture, panzoom } = this;
    const [box, whole] = [target.getBoundingClientRect(), picture.getBoundingClientRect()];
    const drawnScale = whole.width / picture.offsetWidth;
    const { scale } = panzoom.zoom(wantedScale);
    const offsetX = within(
      (box.x + box.width / 2 - whole.x - whole.width / 2) / drawnScale,
      (picture.offsetWidth - frame.clientWidth / scale) / 2,
    );
    const offsetY = within(
      (box.y + box.height / 2 - whole.y - whole.height / 2) / drawnScale,
      (picture.offsetHeight - frame.clientHeight / scale) / 2,
    );
    // Panzoom scales about the picture's middle, and pans in the picture's own units.
    panzoom.pan(
      (frame.clientWidth - picture.offsetWidth) / 2 / scale - offsetX,
      (frame.clientHeight - picture.offsetHeight) / 2 / scale - offsetY,
    );
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [across = 0, down = 0] = ARROWS.get(event.key) ?? [];
    const step = KEY_STEP / this.panzoom.getScale();
    if (across || down) this.panzoom.pan(across * step, down * step, { relative: true });
    else if (event.key === '+' || event.key === '=') this.zoom(ZOOM_STEP);
    else if (event.key === '-') this.zoom(1 / ZOOM_STEP);
    else if (event.key === '0') this.fit();
    else return;
    event.preventDefault();
  }
}
