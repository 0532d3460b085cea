import type { CardLook } from './look.js';
import type { Condition, Script, Tokens } from './rules.js';
import type { Block, Inline } from './text.js';
import type { Ids, Range } from './values.js';

export type Kind =
  | 'clue'
  | 'questions'
  | 'answers'
  | 'person'
  | 'news'
  | 'location'
  | 'object'
  | 'event'
  | 'interrogation'
  | 'help'
  | 'finale'
  | 'report'
  | 'epilogue'
  | 'stop';

export interface Card<I extends Ids = Ids> extends Script<I> {
  id: I['card'];
  /** Its earlier ids, by which saved games and recorded plays may still name it. */
  was?: string[];
  /** `8.3` or `1-B18`. */
  number: string;
  kind: Kind;
  /** The letter of an object; the number of an event or interrogation. */
  label?: string;
  title: string;
  text: Block[];
  deck?: number;
  location?: I['location'];
  /** Indexes into the case's `hours`. Every news card has it, and with a clock every location card. */
  time?: Range;
  cost: number;
  /** What `read` and `choose` pay in tokens. */
  pay?: Tokens[];
  /** `pay` in the players' words: "Pay 2 Coin tokens". */
  price?: Inline[];
  requires?: Condition<I>;
  /** `requires` in the players' words: "Needs mark 7". */
  lock?: Inline[];
  essential?: boolean;
  /** With this or `combine` it is a look-up, which is never dealt. Any of the codes finds it. */
  code?: string[];
  /** The two cards that find it, in either order. */
  combine?: [I['card'], I['card']];
  /** When players can know the way to a look-up. It binds the checker, and not the runtime. */
  evidence?: Condition<I>;
  /** For finding a look-up, the gentlest first. */
  hints?: Inline[][];
  /** The reply to a pair with this card that finds nothing. */
  otherwise?: Block[];
  front?: Inline[];
  /** A path in the bundle, as for every picture: `assets/<hash>.svg`. */
  frontImage?: string;
  image?: string;
  /** These two describe the pictures to those who cannot see them. */
  frontImageAlt?: string;
  imageAlt?: string;
  look?: CardLook;
  emotion?: string;
  letters?: string[];
  exit?: string;
  /** Every finale card has it. */
  stars?: number;
  data?: I['cardData'];
}
