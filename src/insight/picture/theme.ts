import type { Arrow } from './sketch.js';

/** In an SVG, each use of a colour also has the class `fill-NAME` or `stroke-NAME`, for a page to override. */
export const COLOURS = {
  paper: '#ffffff',
  panel: '#e9e7e1',
  card: '#fdfcf9',
  ink: '#23262b',
  muted: '#646a73',
  line: '#8d929b',
  route: '#1a62c5',
  'route-soft': '#e3eefc',
  danger: '#b3261e',
  'danger-soft': '#fbe6e4',
  warning: '#965800',
  'warning-soft': '#fff2d4',
  fact: '#17745d',
} as const;

export type Colour = keyof typeof COLOURS;

export interface ArrowStyle {
  meaning: string;
  colour: Colour;
  line: 'solid' | 'dashed' | 'dotted';
  head: 'arrow' | 'open' | 'ring' | 'bar' | 'cross';
}

const BRINGS: ArrowStyle = { meaning: 'opens, takes or offers', colour: 'ink', line: 'solid', head: 'arrow' };

const FINDS: ArrowStyle = { meaning: 'leads to a look-up', colour: 'ink', line: 'dashed', head: 'arrow' };

/** No two differ by colour alone. */
export const ARROW_STYLES: Record<Arrow['kind'], ArrowStyle> = {
  opens: BRINGS,
  takes: BRINGS,
  offers: BRINGS,
  unlocks: { meaning: 'unlocks', colour: 'fact', line: 'dashed', head: 'open' },
  pairs: FINDS,
  hints: FINDS,
  sways: { meaning: 'is tested by a branch', colour: 'line', line: 'dotted', head: 'ring' },
  blocks: { meaning: 'locks, by "not"', colour: 'danger', line: 'dashed', head: 'bar' },
  discards: { meaning: 'discards', colour: 'danger', line: 'solid', head: 'cross' },
  proves: { meaning: 'is evidence for', colour: 'fact', line: 'dotted', head: 'arrow' },
};
