/** How a card is dressed. On a card it holds only what differs from its case's look. Pictures are assets. */
export interface CardLook {
  /** Each is `#rrggbb`. */
  colours?: Partial<Record<'ground' | 'paper' | 'ink' | 'accent' | 'person' | 'location', string>>;
  /** Fills the visible side. `none` drops the case's. */
  back?: string;
  /** Fills the hidden side, behind its text. */
  face?: string;
  /** Lies over the hidden side in place of the theme's frame, or is `none`. */
  frame?: string;
  /** The sides on which the card's own picture fills the card. */
  fullArt?: 'visible' | 'hidden' | 'both' | 'none';
}

export interface FontFile {
  src: string;
  weight: number;
  italic: boolean;
}

export interface Look extends CardLook {
  theme?: 'classic' | 'dossier' | 'deco';
  fonts?: { title?: FontFile[]; text?: FontFile[] };
  /** In millimetres. */
  sizes?: Partial<Record<'small' | 'large', { width: number; height: number }>>;
  /** The picture of the intro board. */
  cover?: string;
  /** Pictures by the name of a side or district. */
  board?: Record<string, string>;
  credits?: string;
  draft?: string;
  /** The designer's Typst file, from the folder of the case or pack. */
  template?: string;
  /** Made from what the template holds, so that an edit to it changes the look. */
  templateHash?: string;
}
