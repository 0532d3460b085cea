// Reads PDFs back as a printer would see them, with no system tools.
import { createCanvas } from '@napi-rs/canvas';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

const MM = 25.4 / 72;

export interface Piece {
  text: string;
  /** Where it starts, in millimetres from the top left. */
  x: number;
  y: number;
  width: number;
  /** In points. */
  size: number;
  /** In degrees, clockwise. */
  turn: number;
}

export async function readPdf(bytes: Uint8Array) {
  const document = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const numbers = Array.from({ length: document.numPages }, (_, index) => index + 1);
  return Promise.all(numbers.map(async (number) => readPage(await document.getPage(number))));
}

async function readPage(page) {
  const [, , width, height] = page.view;
  const { items } = await page.getTextContent({ disableNormalization: true });
  const pieces: Piece[] = items
    .filter((item) => item.str?.trim())
    .map(({ str, width: length, transform: [a, b, , , x, y] }) => ({
      text: str,
      x: x * MM,
      y: (height - y) * MM,
      width: length * MM,
      size: Math.hypot(a, b),
      turn: (360 - Math.round((Math.atan2(b, a) * 180) / Math.PI)) % 360,
    }));
  return {
    width: width * MM,
    height: height * MM,
    pieces,
    text: items
      .map((item) => `${item.str ?? ''}${item.hasEOL ? ' ' : ''}`)
      .join('')
      .replace(/\s+/g, ' '),
    async pixels(dpi: number) {
      const viewport = page.getViewport({ scale: dpi / 72 });
      const canvas = createCanvas(Math.ceil(viewport.width), Math.ceil(viewport.height));
      const canvasContext = canvas.getContext('2d');
      await page.render({ canvasContext, viewport }).promise;
      return canvasContext.getImageData(0, 0, canvas.width, canvas.height);
    },
  };
}

/** From 0 for a white page to 1 for a black one. */
export function inkOn({ data }: { data: Uint8ClampedArray }): number {
  let sum = 0;
  for (let at = 0; at < data.length; at += 4) sum += 765 - data[at] - data[at + 1] - data[at + 2];
  return sum / 765 / (data.length / 4);
}
