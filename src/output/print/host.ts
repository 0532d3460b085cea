// All that printing asks of the place where it runs. Only bytes and plain data cross this line.

export interface PrintHost {
  /** A file that the build put in dist/print, such as `fonts/DejaVuSans.ttf`. */
  kitFile(path: string): Promise<Uint8Array>;
  /** Runs Typst, which must see no file and no font but those of the manuscript. */
  typeset(manuscript: Manuscript): Promise<Typeset>;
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
export type Typeset = { notes?: unknown[] } & ({ pdf: Uint8Array; warnings: string[] } | { failure: string });
