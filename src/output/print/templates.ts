import aids from './templates/aids.typ?raw';
import boards from './templates/boards.typ?raw';
import cards from './templates/cards.typ?raw';
import components from './templates/components.typ?raw';
import fit from './templates/fit.typ?raw';
import hiddenSide from './templates/hidden-side.typ?raw';
import picture from './templates/picture.typ?raw';
import prose from './templates/prose.typ?raw';
import solution from './templates/solution.typ?raw';
import symbols from './templates/symbols.typ?raw';
import theme from './templates/theme.typ?raw';
import visibleSide from './templates/visible-side.typ?raw';

const SOURCES = {
  aids,
  boards,
  cards,
  components,
  fit,
  picture,
  prose,
  solution,
  symbols,
  theme,
  'hidden-side': hiddenSide,
  'visible-side': visibleSide,
};

export const TEMPLATES = Object.entries(SOURCES).map(
  ([name, source]) => [`${name}.typ`, new TextEncoder().encode(source)] as const,
);
