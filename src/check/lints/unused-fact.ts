import { type Diagnostic, diagnostic } from '../../diagnostics/diagnostic.js';
import { atomsOf, evidenceOf } from '../../model/conditions.js';
import { about, type Lint, sitesOf, spanOf } from './lint.js';

export const unusedFact: Lint = ({ model, origins }) => {
  // A fact has a mark exactly when a lock or a branch tests it.
  const unused = new Set(model.facts.filter(({ mark }) => mark === undefined).map(({ id }) => id));
  for (const atom of evidenceOf(model).flatMap(atomsOf)) if ('fact' in atom) unused.delete(atom.fact);

  const found: Diagnostic[] = [];
  for (const site of sitesOf(model)) {
    for (const [index, fact] of (site.effects.learn ?? []).entries()) {
      if (!unused.delete(fact)) continue;
      found.push(
        diagnostic('unused-fact', spanOf(origins, site, 'learn', index), `Nothing uses the fact "${fact}".`, {
          ...about(site),
          hint: 'Use it in a "requires", an "if" or some "evidence", or remove it.',
        }),
      );
    }
  }
  return found;
};
