// A diff in words: sections of lines, which the terminal and Markdown each set in their own way.
import { countOf, listOf } from '../../check/phrases.js';
import { labelOf } from '../../insight/subjects.js';
import type { CardName, CaseDiff, Change, LockChange } from './results.js';

export interface Section {
  heading: string;
  lines: string[];
}

const STATUS = { added: 'a new case', removed: 'removed', changed: 'changed', same: 'no change' };

export function headlineOf({ title, id, status }: CaseDiff): string {
  return `${title} (${id}): ${STATUS[status]}`;
}

export function sectionsOf(diff: CaseDiff): Section[] {
  if (diff.status === 'same' || diff.status === 'removed') return [];
  const isNew = diff.status === 'added';
  const sections = [
    { heading: 'The game', lines: [...figureLines(diff), ...inheritanceLines(diff), ...verdictLines(diff)] },
    { heading: 'Cards', lines: isNew ? [countOf(diff.cards.added.length, 'card')] : cardLines(diff) },
    { heading: 'Facts', lines: diff.renamedFacts.map(({ id, was }) => `Renamed: ${was} → ${id}`) },
    { heading: 'Marks', lines: diff.marks.map((mark) => `${mark.fact}: ${fromTo(mark, 'no mark')}`) },
    {
      heading: 'Settings',
      lines: diff.settings.map((one) => `${one.key}: ${'after' in one ? fromTo(one) : 'changed'}`),
    },
    { heading: 'Print', lines: isNew ? [] : printLines(diff) },
    { heading: 'Saved games', lines: isNew ? [] : saveLines(diff) },
  ];
  return sections.filter(({ lines }) => lines.length > 0);
}

function fromTo({ before, after }: Partial<Change<unknown>>, nothing = 'none'): string {
  return `${before ?? nothing} → ${after ?? nothing}`;
}

const names = (cards: CardName[]) => listOf(cards.map(labelOf), 'and', 12);
const lineOn = (label: string, cards: CardName[]) => (cards.length > 0 ? [`${label}: ${names(cards)}`] : []);

function figureLines({ status, solvable, par, bestScore }: CaseDiff): string[] {
  const figure = (label: string, change: Change<unknown>) => {
    if (change.before === null && change.after === null) return [];
    if (status === 'added') return [`${label}: ${change.after}`];
    return [`${label}: ${change.before === change.after ? `${change.after}, as before` : fromTo(change)}`];
  };
  const isLost = solvable.after === false;
  return [
    ...(isLost ? [`The case ${solvable.before === true ? 'can no longer' : 'cannot'} be solved.`] : []),
    ...(solvable.before === false && solvable.after === true ? ['The case can now be solved.'] : []),
    ...figure('Par', par),
    ...figure('Best score', bestScore),
  ];
}

function inheritanceLines({ inheritances }: CaseDiff): string[] {
  const line = (label: string, sets: string[][]) => {
    const named = sets.map((facts) => facts.join(' with ') || 'nothing');
    return sets.length > 0 ? [`Players can ${label} carry in: ${listOf(named, 'or')}`] : [];
  };
  return [...line('now', inheritances.added), ...line('no longer', inheritances.removed)];
}

function verdictLines({ reachability, pars, softLocks, complete }: CaseDiff): string[] {
  const now = (verdict: boolean | 'undecided') => reachability.filter(({ after }) => after === verdict);
  const parChanges = pars.map((card) => `${labelOf(card)} ${fromTo(card)}`);
  return [
    ...lineOn('Now unreachable', now(false)),
    ...lineOn('Now reachable', now(true)),
    ...lineOn('Now undecided', now('undecided')),
    ...softLocks.added.map((lock) => `New soft-lock: ${describeLock(lock)}. Play: ${playOf(lock)}`),
    ...softLocks.removed.map((lock) => `Soft-lock gone: ${describeLock(lock)}`),
    ...(pars.length > 0 ? [`Par of single cards: ${listOf(parChanges, 'and', 12)}`] : []),
    ...(complete ? [] : ['The search reached its limit, so more verdicts may differ; --limit raises it.']),
  ];
}

function describeLock({ by, solution, cards }: LockChange): string {
  return `${labelOf(by)} shuts out ${listOf([...(solution ? ['the solution'] : []), ...cards.map(labelOf)], 'and', 5)}`;
}

function playOf({ play = [], carried }: { play?: string[]; carried?: string[] }): string {
  return play.join(', ') + (carried ? ` (carried: ${carried.join(', ')})` : '');
}

function cardLines({ cards }: CaseDiff): string[] {
  const moves = cards.renumbered.map(({ title, was, number }) => `${title} ${was} → ${number}`);
  return [
    ...lineOn('Added', cards.added),
    ...lineOn('Removed', cards.removed),
    ...cards.renamed.map((card) => `Renamed: ${card.was} → ${card.id} (${card.number})`),
    ...cards.changed.flatMap((card) =>
      card.keys.map((one) => `${labelOf(card)}, ${one.key}: ${fromTo(one)}`),
    ),
    ...lineOn('Reworded', cards.reworded),
    ...(moves.length > 0 ? [`Renumbered: ${listOf(moves, 'and', 12)}`] : []),
  ];
}

function printLines({ reprint, withdrawn, sheets, settings, cards }: CaseDiff): string[] {
  const isRuleChanged = [settings, cards.changed, cards.added, cards.removed].some(
    ({ length }) => length > 0,
  );
  const again = `Reprint ${countOf(reprint.length, 'card')}: ${reprint.join(', ')}`;
  return [
    reprint.length > 0 ? again : 'No card has to be printed again.',
    ...(withdrawn.length > 0 ? [`Take out of the box: ${withdrawn.join(', ')}`] : []),
    ...(sheets.length > 0 ? [`Reprint the sheets of ${listOf(sheets)}`] : []),
    ...(isRuleChanged ? ['The solution may differ too.'] : []),
  ];
}

function saveLines({ saves }: CaseDiff): string[] {
  if (saves.load === true) return ['All old saves still load.'];
  if (saves.load === 'undecided') {
    return [
      `Undecided: all ${saves.tried} games that were tried still load, but the rules differ, so others may not.`,
    ];
  }
  const example = saves.play?.length ? [`For example: ${playOf(saves)}`] : [];
  return [
    'Some old saves no longer load.',
    ...example,
    ...[saves.reason, saves.hint].flatMap((line) => line ?? []),
  ];
}
