// What the templates note down for us to read back. An `id` is that of a card with its side, or names a sheet.

export type Note =
  | Overflow
  | PictureRoom
  | PartNote
  /** The font has the parts of this emoji, but does not join them. */
  | { kind: 'emoji'; text: string };

/** Text that does not fit at the least size. Heights are in points. */
export interface Overflow {
  kind: 'overflow';
  id: string;
  excess: number;
  /** The height of the designer's own words. */
  prose: number;
}

export interface PictureRoom {
  kind: 'picture';
  path: string;
  width: number;
  height: number;
  fit: 'contain' | 'cover' | 'stretch';
}

/** The designer's template let a part of a card run over its room, or did not set it. */
export interface PartNote {
  kind: 'spill' | 'left-out';
  id: string;
  part: string;
}

export function notesOf<Kind extends Note['kind']>(notes: unknown[] = [], ...kinds: Kind[]) {
  return (notes as Note[]).filter((note): note is Note & { kind: Kind } =>
    kinds.some((kind) => kind === note.kind),
  );
}
