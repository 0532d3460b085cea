export type Inline =
  | string
  | { type: 'emphasis' | 'strong' | 'strike'; children: Inline[] }
  | { type: 'code'; text: string }
  | { type: 'break' }
  | { type: 'link'; url: string; children: Inline[] }
  | { type: 'image'; src: string; alt: string; icon?: true }
  | Mention;

/** Shown as `text`. It holds no id, because ids are spoilers and this is read by players. */
export interface Mention {
  type: 'mention';
  of: 'card' | 'person' | 'deck' | 'location';
  text: string;
  /** The printed number of the card or person, or the number of the deck. */
  number?: string;
}

export type Block =
  | { type: 'paragraph' | 'heading'; children: Inline[] }
  | { type: 'quote'; blocks: Block[] }
  /** `start` is the first number of a numbered list. */
  | { type: 'list'; start?: number; items: Block[][] }
  | { type: 'code'; text: string }
  /** Every row has one cell for each column of `align`. `head` is absent if its cells are all empty. */
  | { type: 'table'; align: ('left' | 'center' | 'right')[]; head?: Inline[][]; rows: Inline[][][] }
  | { type: 'rule' };
