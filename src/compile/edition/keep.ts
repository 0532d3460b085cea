// Holds a case to its frozen edition, and says what has become of whatever it could not keep.
import type { Fact } from '../../model/bundle.js';
import { quote } from '../../parse/findings.js';
import type { Scalar } from '../../parse/yaml/value.js';
import type { Context } from '../lower/context.js';
import { referenceIn } from '../names/names.js';
import type { FrozenCard } from './edition.js';
import { matchCards } from './match.js';

const ACCEPT = 'Run "casewright freeze" to accept this.';

/** Gives each draft what is `frozen` of it. Call it before the cards are numbered. */
export function findFrozenCards(context: Context): void {
  const { edition, drafts, place, findings } = context;
  const stray = edition.cards.find(
    ({ number }) => /^\d+-/.test(number.series) && !number.series.startsWith(`${place}-`),
  );
  if (stray) {
    const message = `This case is printed as case ${Number.parseInt(stray.number.series, 10)}, but is now case ${place}.`;
    findings.report('bad-edition', stray.typed, message, {
      hint: 'Put it back in its place under "cases". To renumber all its cards, delete this file.',
    });
    context.names.numbersUnsure = true;
    return;
  }
  for (const [draft, card] of matchCards(edition.cards, drafts, findings)) {
    draft.frozen = card;
    if (card.id === draft.id) noteUse(card.typed, card.id, context);
  }
}

/** So that a rename reaches frozen.yaml too. */
function noteUse(typed: Scalar, id: string, { names }: Context): void {
  const named = names.byId.get(id);
  if (named) names.uses.push({ reference: referenceIn(typed), named, role: 'frozen' });
}

/** Call it once the cards are numbered. `stops` are the ids of those that the compiler has added. */
export function reportLostNumbers(stops: string[], { edition, drafts, names, findings }: Context): void {
  if (names.numbersUnsure || findings.diagnostics.some(({ code }) => code === 'bad-edition')) return;
  const holders = new Map(drafts.map((draft) => [draft.number, draft]));
  const kept = new Map<FrozenCard | undefined, (typeof drafts)[number]>(
    drafts.map((draft) => [draft.frozen, draft]),
  );
  for (const card of edition.cards.filter(({ id }) => !stops.includes(id))) {
    const printed = card.number.series + card.number.place;
    const [draft, holder] = [kept.get(card), holders.get(printed)];
    if (draft?.number === printed) continue;
    const fate = holder
      ? `${printed} goes to ${quote(holder.title)}`
      : `${printed} is retired, and no other card moves up`;
    const what = draft
      ? `${quote(draft.title)} is now ${draft.number}`
      : `The card ${quote(card.id)} is gone`;
    findings.report(
      'edition-changed',
      draft?.written.title ?? card.typed,
      `${what}. Its printed number ${fate}.`,
      {
        hint: draft ? ACCEPT : `${ACCEPT} If the card has only changed its name, give it "was: ${card.id}".`,
      },
    );
  }
}

/** A fact keeps its mark even if nothing tests it now, so that the cards which teach it need no reprint. */
export function keepMarks(facts: Fact[], context: Context): void {
  const { edition, findings } = context;
  const byId = new Map(facts.map((fact) => [fact.id, fact]));
  const mayBeHidden = findings.diagnostics.some(({ severity }) => severity === 'error');
  for (const [id, { typed, mark }] of edition.marks) {
    if (mark.series !== 'mark') continue;
    const fact = byId.get(id);
    if (fact) noteUse(typed, id, context);
    if (fact && !fact.packMark) fact.mark = mark.place;
    else if (!mayBeHidden) {
      const message = `The fact ${quote(id)} is ${fact ? 'now carried' : 'gone'}. Its mark ${mark.place} is retired, and no other mark moves.`;
      findings.report('edition-changed', typed, message, {
        hint: fact ? ACCEPT : `${ACCEPT} If the fact has only changed its name, change it here too.`,
      });
    }
  }
}
