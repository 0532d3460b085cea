// The built-in themes, as far as screen and paper share them.
import type { FontFile, Look } from './bundle.js';
import { mix, WHITE } from './colours.js';

export type ThemeName = NonNullable<Look['theme']>;

export interface Theme {
  /** Each `src` is a path in dist/print. */
  fonts: { title: FontFile[]; text: FontFile[] };
  /** From the colour of the case. */
  colours(colour: string): Record<'ground' | 'paper' | 'ink' | 'accent' | 'person' | 'location', string>;
}

function face(family: string, weight: number, italic = false): FontFile {
  return { src: `fonts/${family}-${weight}${italic ? 'Italic' : ''}.ttf`, weight, italic };
}

function fourFaces(family: string, bold = 700): FontFile[] {
  return [400, bold].flatMap((weight) => [face(family, weight), face(family, weight, true)]);
}

const NIGHT = '#0b0d14';
const NAMES = { person: '#a3162f', location: '#0a6068' };

export const THEMES: Record<ThemeName, Theme> = {
  classic: {
    fonts: { title: fourFaces('LibertinusSerif'), text: fourFaces('LibertinusSerif') },
    colours: (colour) => ({ ground: colour, paper: WHITE, ink: '#1d1b1a', accent: colour, ...NAMES }),
  },
  dossier: {
    fonts: { title: [face('Oswald', 600)], text: fourFaces('CourierPrime') },
    colours: (colour) => ({ ground: '#dcbf86', paper: '#f8f2e3', ink: '#211d19', accent: colour, ...NAMES }),
  },
  deco: {
    fonts: { title: [face('PlayfairDisplaySC', 700)], text: fourFaces('Jost', 600) },
    colours: (colour) => ({
      ground: mix(colour, NIGHT, 0.55),
      paper: mix(colour, NIGHT, 0.84),
      ink: '#f5eedd',
      accent: '#e0bd6e',
      person: '#ff9f94',
      location: '#8fd9d2',
    }),
  },
};
