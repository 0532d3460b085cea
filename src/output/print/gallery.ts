// Makes the pictures of a case ready for Typst.
import { describePicture } from '../../compile/load/picture-format.js';
import type { Diagnostic } from '../../diagnostics/diagnostic.js';
import type { PrintHost, Typeset } from './host.js';
import type { PictureRoom } from './notes.js';
import { DPI, INCH, type Size } from './options.js';
import type { Order } from './order.js';
import { pngWithAlpha } from './png.js';
import {
  holdsHtml,
  isCutShort,
  lowResolution,
  type PictureUse,
  pictureProblem,
} from './problems/pictures.js';

/** Stands in for a bad picture, so that one run still finds the other problems. */
const EMPTY_PICTURE = new TextEncoder().encode(
  '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="3"/>',
);
const ASSET = /assets\/[\da-f]+\.\w+/g;
/** A picture is left as it is up to this many times the dpi that is printed. */
const SPARE_DETAIL = 1.5;
const LEAST_DPI = 200;
/** Art is cropped from an area that is this much larger than its card, each way. */
const BLEEDS = 6.35;

interface Picture {
  bytes: Uint8Array;
  /** In pixels, as it is turned on the page. A drawing has none. */
  size?: Size;
  use: PictureUse;
  leastDpi: number;
}

type SetAlone = (path: string, bytes: Uint8Array) => Promise<Typeset>;

export class Gallery {
  private readonly pictures = new Map<string, Picture>();

  constructor(
    private readonly host: PrintHost,
    private readonly order: Order,
    private readonly setAlone: SetAlone,
  ) {}

  /** Tries each picture on its own, since Typst would stop at the first bad one and not say whose it is. */
  async load(uses: PictureUse[]): Promise<Diagnostic[]> {
    const problems: (Diagnostic | undefined)[] = [];
    const { id } = this.order.model;
    const paths = [...new Set(uses.map(({ path }) => path))];
    for (const [done, path] of paths.entries()) {
      this.order.onProgress?.({ case: id, phase: 'pictures', done, total: paths.length });
      const its = uses.filter((use) => use.path === path) as [PictureUse, ...PictureUse[]];
      const bytes = this.order.assets.get(path) ?? new Uint8Array();
      const alone = isCutShort(bytes)
        ? { failure: 'the file stops halfway' }
        : await this.setAlone(path, bytes);
      problems.push(
        ...its.map((use) =>
          'failure' in alone ? pictureProblem(id, use, alone.failure) : holdsHtml(id, use, bytes),
        ),
      );
      const ready = 'failure' in alone ? { bytes: EMPTY_PICTURE } : await this.fitted(bytes, alone, its);
      this.pictures.set(path, { ...ready, use: its[0], leastDpi: Number.POSITIVE_INFINITY });
    }
    return problems.filter((problem) => problem !== undefined);
  }

  /** The pictures that some JSON names. */
  namedIn(json: string): Map<string, Picture> {
    const paths = (json.match(ASSET) ?? []).filter((path) => this.pictures.has(path));
    return new Map(paths.map((path) => [path, this.pictures.get(path) as Picture]));
  }

  noteRoom({ path, width, height, fit }: PictureRoom): void {
    const picture = this.pictures.get(path);
    if (!picture?.size) return;
    const both = [picture.size.width / width, picture.size.height / height];
    const dpi = INCH * (fit === 'contain' ? Math.max(...both) : Math.min(...both));
    picture.leastDpi = Math.min(picture.leastDpi, Math.round(dpi));
  }

  /** Of the pictures as large as they have been printed so far. */
  blurred(): Diagnostic[] {
    return [...this.pictures.values()].flatMap(({ use, size, leastDpi }) =>
      size && leastDpi < LEAST_DPI ? lowResolution(this.order.model.id, use, size, leastDpi) : [],
    );
  }

  /** With no more pixels than it takes to fill the largest card or sheet on which it stands. */
  private async fitted(bytes: Uint8Array, alone: Typeset & { pdf: Uint8Array }, uses: PictureUse[]) {
    const { format, width = 0, height = 0 } = describePicture(bytes) ?? {};
    if (format === 'svg' || width * height === 0) return { bytes };
    const size = { width, height };
    const shares = uses.flatMap(({ room }) => [
      (room.width + BLEEDS) / size.width,
      (room.height + BLEEDS) / size.height,
    ]);
    const share = (Math.max(...shares) * DPI) / INCH;
    if (share * SPARE_DETAIL >= 1) return { bytes, size };
    const smaller = { width: Math.ceil(size.width * share), height: Math.ceil(size.height * share) };
    const isPhotograph = format === 'jpg';
    for await (const bitmap of this.host.rasterise(alone.pdf, [smaller], isPhotograph ? 'white' : 'clear'))
      return {
        bytes: (isPhotograph && (await this.host.encodeJpeg?.(bitmap))) || pngWithAlpha(bitmap),
        size: smaller,
      };
    return { bytes, size };
  }
}
