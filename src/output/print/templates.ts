import aids from './templates/aids.typ?raw';
import artSide from './templates/art-side.typ?raw';
import boards from './templates/boards.typ?raw';
import booklet from './templates/booklet.typ?raw';
import cardParts from './templates/card-parts.typ?raw';
import cards from './templates/cards.typ?raw';
import casewright from './templates/casewright.typ?raw';
import components from './templates/components.typ?raw';
import fit from './templates/fit.typ?raw';
import hiddenSide from './templates/hidden-side.typ?raw';
import job from './templates/job.typ?raw';
import ownSide from './templates/own-side.typ?raw';
import picture from './templates/picture.typ?raw';
import pictures from './templates/pictures.typ?raw';
import prose from './templates/prose.typ?raw';
import symbols from './templates/symbols.typ?raw';
import classic from './templates/themes/classic.typ?raw';
import deco from './templates/themes/deco.typ?raw';
import dossier from './templates/themes/dossier.typ?raw';

/** Hidden, so that it is no folder of the designer's, whose files lie beside it under Typst's root. */
export const TEMPLATE_FOLDER = '.casewright';

const SOURCES = {
  aids,
  'art-side': artSide,
  boards,
  booklet,
  'card-parts': cardParts,
  cards,
  casewright,
  components,
  fit,
  'hidden-side': hiddenSide,
  job,
  'own-side': ownSide,
  picture,
  pictures,
  prose,
  symbols,
  'themes/classic': classic,
  'themes/deco': deco,
  'themes/dossier': dossier,
};

const encoded = (source: string) => new TextEncoder().encode(source);

export const TEMPLATES: [path: string, bytes: Uint8Array][] = [
  ...Object.entries(SOURCES).map(([name, source]): [string, Uint8Array] => [
    `${TEMPLATE_FOLDER}/${name}.typ`,
    encoded(source),
  ]),
  [
    'casewright.typ',
    encoded(`#import "${TEMPLATE_FOLDER}/casewright.typ": fit, full-bleed, picture, symbol`),
  ],
];
