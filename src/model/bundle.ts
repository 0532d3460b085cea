// The compiled form of a pack: what `bundle.json` holds. The files of `bundle/` have types only and
// import only each other, so that a bundle's own `index.d.ts` can carry a copy of them.
export type * from './bundle/card.js';
export type * from './bundle/case.js';
export type * from './bundle/look.js';
export type * from './bundle/rules.js';
export type * from './bundle/text.js';
export type * from './bundle/values.js';
