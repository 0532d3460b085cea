export interface Progress {
  /** The sum of the other three. Pictures and our own phrases count only once they are stale. */
  texts: number;
  translated: number;
  stale: number;
  missing: number;
}

export interface Translation extends Progress {
  language: string;
  /** Its PO file, named as in spans. */
  file: string;
}
