import type { Card, Case, Inline } from '../../../model/bundle.js';
import { byNumber, indexOf, isLookUp } from '../../../model/cards.js';
import { writeCondition } from '../../../model/conditions.js';
import { logicOf, sourcesOf, tokenCounter } from '../../../model/logic/index.js';
import { say } from '../../../model/words.js';
import { type Cell, listing, numberAndTitle, oneBelowAnother, ownersOf, type Section } from '../booklet.js';

/** The codes or the pair that find a look-up. */
export function wayTo(kase: Case, { code, combine }: Card): Inline[] {
  if (!combine) return [(code ?? []).join(', ')];
  const [first, second] = combine.map((id) => numberAndTitle(indexOf(kase).card(id)));
  return [...(first ?? []), ' + ', ...(second ?? [])];
}

export function lookUpsSection(kase: Case): Section {
  const rows = kase.cards
    .filter(isLookUp)
    .sort(byNumber)
    .map((card): Cell[] => [
      wayTo(kase, card),
      numberAndTitle(card),
      card.evidence ? writeCondition(card.evidence, kase.hours) : '',
      oneBelowAnother((card.hints ?? []).map((hint, index) => [`${index + 1}. `, ...hint])),
    ]);
  const columns = { solutionLookUp: 4, solutionFinds: 4, solutionEvidence: 3, solutionHints: 6 };
  return { heading: say(kase, 'solutionLookUps'), parts: listing(kase, columns, rows) };
}

export function tokensSection(kase: Case): Section {
  const logic = logicOf(kase);
  const rows = (kase.tokens ?? []).map(({ id, title, start }): Cell[] => {
    const isThis = ({ counter }: { counter: string }) => counter === tokenCounter(id);
    const payers = logic.cards.filter(({ price }) => price.tokens.some(isThis)).map((owner) => ({ owner }));
    const [gains, losses] = [
      sourcesOf(logic, 'gain').filter(isThis),
      sourcesOf(logic, 'lose').filter(isThis),
    ];
    return [title, String(start), ownersOf(kase, gains), ownersOf(kase, payers), ownersOf(kase, losses)];
  });
  const columns = {
    solutionName: 3,
    solutionAtStart: 2,
    solutionGainedOn: 5,
    solutionPaidFor: 5,
    solutionLostOn: 5,
  };
  return { heading: say(kase, 'sheetTokens'), parts: listing(kase, columns, rows) };
}
