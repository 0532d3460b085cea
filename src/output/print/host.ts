// All that printing asks of the place where it runs. Only bytes and plain data cross this line.

export interface PrintHost {
  /** A file that the build put in dist/print, such as `fonts/DejaVuSans.ttf`. */
  kitFile(path: string): Promise<Uint8Array>;
  /** Runs Typst, which must see no file and no font but those of the manuscript. */
  typeset(manuscript: Manuscript): Promise<Typeset>;
  /** Draws the pages of a PDF in turn, each at its size in pixels. */
  rasterise(pdf: Uint8Array, sizes: Pixels[], ground?: 'white' | 'clear'): AsyncIterable<Bitmap>;
  /** For a photograph that has been scaled down. Without this it is kept as a PNG, which is larger. */
  encodeJpeg?(bitmap: Bitmap): Promise<Uint8Array>;
}

export interface Manuscript {
  /** The path of the file to compile. */
  main: string;
  /** Templates, data and pictures, by path from Typst's root, with no slash in front. */
  files: ReadonlyMap<string, Uint8Array>;
  /** The same array for as long as the fonts are the same, so that a host can keep its compiler. */
  fonts: Uint8Array[];
}

/** `notes` are the values of the metadata that is labelled `<note>`. */
export type Typeset = { notes?: unknown[] } & ({ pdf: Uint8Array } | Failure);

export interface Failure {
  failure: string;
  /** Where it arose, and then the calls that led there. Lines and columns count from 1. */
  trace?: { path: string; line: number; column: number }[];
}

export interface Pixels {
  width: number;
  height: number;
}

export interface Bitmap extends Pixels {
  /** Red, green, blue and alpha, row by row. */
  data: Uint8Array;
}
