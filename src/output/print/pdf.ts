// Puts the parts of a PDF together. They are set apart, so that memory does not grow with a case.
import { PDFDocument } from 'pdf-lib';
import type { Area } from './cards/guides.js';
import type { Page } from './cards/imposition.js';
import { INCH } from './options.js';

/** Some pages of cards, as Typst wrote them. */
export interface Batch {
  pdf: Uint8Array;
  pages: Page[];
}

const POINTS = 72 / INCH;

export async function joined(batches: Batch[]): Promise<Uint8Array> {
  const [first, ...others] = batches;
  const pages = batches.flatMap((batch) => batch.pages);
  if (!first) throw new Error('A PDF needs at least one page.');
  if (others.length === 0 && !pages.some((page) => page.cut)) return first.pdf;

  // The first part keeps its metadata and colour profile, which make the whole PDF/A.
  const open = (pdf: Uint8Array) => PDFDocument.load(pdf, { updateMetadata: false });
  const whole = await open(first.pdf);
  for (const { pdf } of others) {
    const part = await open(pdf);
    for (const page of await whole.copyPages(part, part.getPageIndices())) whole.addPage(page);
  }
  for (const [index, page] of whole.getPages().entries()) {
    const { cut, slots = [] } = pages[index] ?? {};
    if (cut) page.setTrimBox(...boxOf(cut));
    if (cut && slots[0]) page.setBleedBox(...boxOf(slots[0].inked));
  }
  return whole.save({ useObjectStreams: false });
}

/** A PDF measures from the foot of the page, which is all one for a box in its middle. */
function boxOf({ x, y, width, height }: Area): [number, number, number, number] {
  return [x * POINTS, y * POINTS, width * POINTS, height * POINTS];
}

export async function pageCount(pdf: Uint8Array): Promise<number> {
  return (await PDFDocument.load(pdf)).getPageCount();
}
