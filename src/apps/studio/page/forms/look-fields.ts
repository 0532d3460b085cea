// The fields of a look, for a whole case and for one card.
import type { Choice, Field } from './field.js';

const THEMES: Choice[] = [
  ['dossier', 'Dossier: manila and typewriter'],
  ['deco', 'Deco: dark paper, gold lines'],
];

const SIZES: Choice[] = ['Mini', 'Bridge', 'Poker', 'Tarot', 'Square', 'Large'].map((name) => [
  name.toLowerCase(),
  name,
]);

const FILLED_SIDES: Choice[] = [
  ['visible', 'The visible side'],
  ['hidden', 'The hidden side'],
  ['both', 'Both sides'],
];

const COLOURS: Field[] = [
  { key: 'ground', label: 'Visible side', type: 'colour' },
  { key: 'paper', label: 'Hidden side', type: 'colour' },
  { key: 'ink', label: 'Text', type: 'colour', rare: true },
  { key: 'accent', label: 'Titles and lines', type: 'colour', rare: true },
];

const FONTS: Field[] = [
  { key: 'title', label: 'Font of titles', type: 'file', holds: 'font' },
  {
    key: 'text',
    label: 'Font of text',
    type: 'file',
    holds: 'font',
    hint: 'Pick regular, bold and italic together.',
  },
];

const CARD_SIZES: Field[] = [
  { key: 'small', label: 'Small cards', type: 'choice', choices: SIZES, none: '63 × 88 mm' },
  { key: 'large', label: 'Large cards', type: 'choice', choices: SIZES, none: '88 × 126 mm' },
];

export const CARD_LOOK: Field[] = [
  { key: 'back', label: 'Art on the visible side', type: 'file', holds: 'picture' },
  { key: 'face', label: 'Art under the text', type: 'file', holds: 'picture', rare: true },
  { key: 'frame', label: 'Frame', type: 'file', holds: 'picture', rare: true },
  {
    key: 'fullArt',
    label: 'A card’s picture fills',
    type: 'choice',
    choices: FILLED_SIDES,
    none: 'No side',
    rare: true,
  },
  { key: 'colours', label: 'Colours', type: 'keys', fields: COLOURS, rare: true },
];

export const CASE_LOOK: Field[] = [
  { key: 'colour', label: 'Colour', type: 'colour', hint: 'Pick it, or type a name such as teal.' },
  {
    key: 'look',
    label: 'Cards and boards',
    type: 'keys',
    fields: [
      { key: 'theme', label: 'Theme', type: 'choice', choices: THEMES, none: 'Classic' },
      ...CARD_LOOK,
      { key: 'fonts', label: 'Fonts', type: 'keys', fields: FONTS, rare: true },
      { key: 'sizes', label: 'Sizes', type: 'keys', fields: CARD_SIZES, rare: true },
      { key: 'cover', label: 'Cover', type: 'file', holds: 'picture', rare: true },
      { key: 'credits', label: 'Credits', type: 'text', rare: true },
      { key: 'draft', label: 'Draft mark', type: 'text', hint: 'Such as Playtest 3.', rare: true },
    ],
  },
];
