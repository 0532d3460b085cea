import { diagnostic } from '../../diagnostics/diagnostic.js';
import { about, type Lint, named, sitesByCard, spanOf } from './lint.js';
import { findDiscard } from './plays.js';

export const discardedPerson: Lint = ({ model, origins }, prover) => {
  if (!model.accusation) return [];
  return [...sitesByCard(model, 'discard')]
    .filter(([card]) => card.kind === 'person')
    .flatMap(([person, sites]) => {
      const found = findDiscard(prover, person, sites);
      if (!found) return [];
      const message = `${named(found.site.card)} discards ${person.title}, whose card players need for an accusation.`;
      return diagnostic('discarded-person', spanOf(origins, found.site, 'discard'), message, {
        ...about(found.site),
        play: found.play,
        hint: 'Leave the person on the table, and "learn" a fact to record that they have gone.',
      });
    });
};
