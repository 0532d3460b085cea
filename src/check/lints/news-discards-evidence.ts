import { diagnostic } from '../../diagnostics/diagnostic.js';
import type { Case } from '../../model/bundle.js';
import { atomsOf, evidenceOf } from '../../model/conditions.js';
import { about, type Lint, named, sitesByCard, sitesOf, spanOf } from './lint.js';
import { findDiscard } from './plays.js';

export const newsDiscardsEvidence: Lint = ({ model, origins }, prover) => {
  if (!sitesOf(model).some(({ card, effects }) => card?.kind === 'news' && effects.discard)) return [];
  const evidence = evidenceCards(model);
  return [...sitesByCard(model, 'discard')]
    .filter(([card]) => evidence.has(card.id))
    .flatMap(([card, sites]) => {
      const inNews = sites.filter((site) => site.card?.kind === 'news');
      const found = findDiscard(prover, card, inNews);
      if (!found) return [];
      const message = `The news ${named(found.site.card)} discards ${named(card)}, which is evidence. Players lose it by the clock alone.`;
      return diagnostic('news-discards-evidence', spanOf(origins, found.site, 'discard'), message, {
        ...about(found.site),
        play: found.play,
        hint: 'To set a deadline, give a location card a "time" instead: then players who found it keep it.',
      });
    });
};

/** The cards that evidence names, and those that alone teach a fact that it names. */
function evidenceCards(kase: Case): Set<string | undefined> {
  const sites = sitesOf(kase);
  const ids = evidenceOf(kase)
    .flatMap(atomsOf)
    .flatMap((atom) => {
      if ('card' in atom) return [atom.card];
      const teaching = sites.filter(({ effects }) => effects.learn?.includes(atom.fact));
      const teachers = new Set(teaching.map(({ card }) => card?.id));
      return teachers.size === 1 ? [...teachers] : [];
    });
  return new Set(ids);
}
