// Which keys of `case.yaml` differ between two versions.
import { quote } from '../../check/phrases.js';
import type { Case } from '../../model/bundle.js';
import { asWritten } from './cards.js';
import type { Pairing } from './pairing.js';
import type { CaseDiff } from './results.js';

/** What the compiler works out from the cards, and the parts that `settingsOf` takes apart. */
const NOT_SETTINGS = [
  'cards',
  'earlierPersons',
  'facts',
  'solution',
  'start',
  'decks',
  'locations',
  'ending',
  'saveKeys',
];

export function changedSettings(pairing: Pairing): CaseDiff['settings'] {
  const [before, after] = [settingsOf(pairing.before), settingsOf(pairing.after)];
  const isSame = (key: string) => {
    const [old, current] = [before.get(key), after.get(key)];
    return (
      asWritten(old) === asWritten(current) ||
      asWritten(JSON.parse(pairing.renamed(old))) === asWritten(current)
    );
  };
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((key) => !isSame(key))
    .map((key) => {
      const [old = null, current = null] = [before.get(key), after.get(key)];
      return isShort(old) && isShort(current) ? { key, before: old, after: current } : { key };
    });
}

function isShort(value: unknown): value is string | number | null {
  return value === null || typeof value === 'string' || typeof value === 'number';
}

function settingsOf(kase: Case): Map<string, unknown> {
  const { questions, accusation, solution, start, decks, locations, endsWhen } = kase;
  const withoutCards = (piles: object[]) => piles.map((pile) => ({ ...pile, cards: undefined }));
  return new Map([
    ...Object.entries(kase).filter(([key]) => !NOT_SETTINGS.includes(key)),
    ['endsWhen', endsWhen && quote(kase, endsWhen)],
    ['start', [start.effects, start.branches]],
    ['decks', withoutCards(decks.filter(({ id, title }) => id ?? title))],
    ['locations', withoutCards(locations)],
    ['questions', [questions, solution.answers]],
    ['accusation', [accusation, solution.accusation]],
    ['facts', solution.facts],
  ]);
}
