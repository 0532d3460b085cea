import { atomsOf } from '../../model/conditions.js';
import { type Logic, proseOf, type Source, sourcesOn, teachersOf } from '../../model/logic/index.js';
import { keyOf } from '../../prove/graph/keys.js';
import { type Finding, placeOf } from '../finding.js';
import { capitalised, nameOf } from '../phrases.js';
import type { Provers } from '../provers.js';
import { findPlay, keyOfSource } from './plays.js';

export function discardedPerson(provers: Provers): Finding[] {
  const { kase, logic } = provers;
  const persons = kase.accusation ? logic.cards.filter(({ kind }) => kind === 'person') : [];
  return persons.flatMap(({ id }): Finding | [] => {
    const found = findDiscard(provers, id, sourcesOn(logic, { card: id }, 'discard'));
    if (!found) return [];
    return {
      code: 'discarded-person',
      ...placeOf(found.source),
      message: `${capitalised(nameOf(kase, found.source.owner))} discards ${proseOf(kase, id).title}, whose card players need for an accusation.`,
      ...found.shown,
      hint: 'Leave the person on the table, and "learn" a fact to record that they have gone.',
    };
  });
}

export function newsDiscardsEvidence(provers: Provers): Finding[] {
  const { kase, logic } = provers;
  return evidenceCards(logic).flatMap((id): Finding | [] => {
    const inNews = sourcesOn(logic, { card: id }, 'discard').filter(({ owner }) => owner?.kind === 'news');
    const found = findDiscard(provers, id, inNews);
    if (!found) return [];
    return {
      code: 'news-discards-evidence',
      ...placeOf(found.source),
      message: `The news ${nameOf(kase, found.source.owner)} discards ${nameOf(kase, { id })}, which is evidence. Players lose it by the clock alone.`,
      ...found.shown,
      hint: 'To set a deadline, give a location card a "time" instead: then players who found it keep it.',
    };
  });
}

/** The cards that evidence names, and those that alone teach a fact that it names. */
function evidenceCards(logic: Logic): string[] {
  const atoms = logic.evidence.flatMap(({ condition }) => atomsOf(condition));
  const ids = atoms.flatMap((atom) => {
    if ('card' in atom) return [atom.card];
    const [teacher, ...others] = new Set(teachersOf(logic, atom.fact).map(({ owner }) => owner));
    return teacher && others.length === 0 ? [teacher.id] : [];
  });
  return [...new Set(ids)];
}

/** The first of these operations that discards the card in some play. */
function findDiscard(provers: Provers, id: string, sources: Source[]) {
  for (const source of sources) {
    const shown = findPlay(provers, [keyOfSource(source), keyOf.discarded(id)]);
    if (shown) return { source, shown };
  }
  return undefined;
}
