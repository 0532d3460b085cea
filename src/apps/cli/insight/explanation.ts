// An explanation as text.
import { cardOfMove, listOf, nameOf } from '../../../check/phrases.js';
import type { Explanation, LinkKind, Relation, RouteStep, Subject } from '../../../insight/results.js';
import { labelOf, subjectAt } from '../../../insight/subjects.js';
import type { Case } from '../../../model/bundle.js';
import { Page } from './page.js';
import { writeParticulars } from './particulars.js';

const RAISE_LIMIT = 'The search reached its limit; --limit raises it.';

const LEADS_TO: Record<LinkKind, string> = {
  opens: 'opens',
  takes: 'takes',
  offers: 'offers',
  teaches: 'teaches',
  discards: 'discards',
  unlocks: 'is in the lock of',
  blocks: 'is under a "not" in the lock of',
  sways: 'is tested by a branch of',
  pairs: 'is one of the pair for',
  hints: 'helps players to find',
  proves: 'is evidence for',
};

const COMES_FROM: Partial<Record<LinkKind, string>> = {
  opens: 'opened by',
  takes: 'taken by',
  offers: 'offered by',
  teaches: 'taught by',
};

const CONDITIONS: Partial<Record<Subject['kind'], string>> = { card: 'Lock', deduction: 'Means' };

export function printExplanation(kase: Case, explanation: Explanation): void {
  const page = new Page();
  writeVerdict(page, kase, explanation);
  writeParticulars(page, kase, explanation);
  const hasRoute = explanation.reachable === true && explanation.subject.kind !== 'token';
  const isGoal = hasRoute && explanation.subject.kind !== 'deduction';
  if (hasRoute) writeRoute(page, kase, explanation);
  if (isGoal) writeNeeds(page, kase, explanation);
  writeRelations(page, kase, explanation);
  if (isGoal) writeDoors(page, explanation);
  page.print();
}

function cardNames(kase: Case, ids: string[]): string {
  return listAll(ids.map((id) => nameOf(kase, id)));
}

function listAll(items: string[]): string {
  return listOf(items, 'and', Number.POSITIVE_INFINITY);
}

function writeVerdict(page: Page, kase: Case, explanation: Explanation): void {
  const { subject, condition, reachable, par, hours, whyNot } = explanation;
  const isSolution = subject.kind === 'solution';
  page.title(
    ['fact', 'token', 'deduction'].includes(subject.kind)
      ? `The ${subject.kind} ${subject.id}`
      : labelOf(subject),
  );
  if (subject.kind === 'token') return;
  if (condition) page.line(`${CONDITIONS[subject.kind] ?? 'Evidence'}: ${condition}`);
  if (reachable === 'undecided') page.line(`Undecided whether any play gets it. ${RAISE_LIMIT}`);
  if (reachable === true) {
    const budget = kase.actions === null ? '' : ` The case has ${kase.actions} actions.`;
    const cost = par === 'undecided' ? `par is undecided. ${RAISE_LIMIT}` : `par is ${par}.${budget}`;
    page.line(`${isSolution ? 'Solvable' : 'Reachable'}; ${cost}`);
  }
  if (hours)
    page.line(`Earliest hour: ${hours.earliest ?? 'undecided'}. Last hour: ${hours.last ?? 'undecided'}.`);
  if (whyNot.length === 0) return;
  page.heading(isSolution ? `Unsolvable${reachable ? ' for some players' : ''}` : 'Unreachable');
  for (const { message, hint } of whyNot) {
    page.line(message);
    if (hint) page.line(`hint: ${hint}`, 4);
  }
}

function writeRoute(
  page: Page,
  kase: Case,
  { route, par, play, carried, subject, needs }: Explanation,
): void {
  page.heading(par === 'undecided' ? 'Cheapest route found' : 'Cheapest route');
  const matters = new Set([subject.id, ...needs]);
  const rowOf = ({ move, hour, paid, cards, tokens = {} }: RouteStep, index: number) => {
    const card = move ? cardOfMove(kase, move) : undefined;
    const brought = cards.filter((id) => id !== card?.id && matters.has(id));
    const deed = card ? `${move?.split(' ')[0]} ${nameOf(kase, card)}` : (move ?? 'set up');
    const brings = brought.length > 0 ? `, which brings ${cardNames(kase, brought)}` : '';
    const changed = Object.entries(tokens).filter(
      ([id, count]) => count !== (route[index - 1]?.tokens?.[id] ?? 0),
    );
    const held = changed.length > 0 ? ` [${changed.map(([id, count]) => `${id}: ${count}`).join(', ')}]` : '';
    return [hour ?? '', paid > 0 ? `pay ${paid}` : '', deed + brings + held];
  };
  // The hours show a wait well enough, unless it brings something or is the last move.
  const rows = route.map(rowOf).filter((row, index) => row[2] !== 'wait' || index === route.length - 1);
  page.table('rll', rows);
  if (carried) page.line(`carried: ${carried.join(', ')}`);
  if (play?.length) page.line(`play: ${play.join(', ')}`);
}

function writeNeeds(page: Page, kase: Case, { needs, needsUndecided, subject }: Explanation): void {
  page.heading('Every route needs');
  for (const id of needs) page.line(cardNames(kase, [id]));
  if (needsUndecided.length > 0) page.line(`Undecided: ${cardNames(kase, needsUndecided)}. ${RAISE_LIMIT}`);
  else if (needs.length === 0)
    page.line(subject.kind === 'card' ? 'No other card.' : 'No card in particular.');
}

/** One line for each verb and branch. */
function writeByVerb(page: Page, relations: Relation[], verbs: typeof COMES_FROM, indent = 2): void {
  const lines = new Map<string, Relation[]>();
  for (const relation of relations.filter(({ kind }) => verbs[kind])) {
    const line = `${relation.kind} ${relation.when} ${relation.isDead} ${relation.onward?.length ? relation.key : ''}`;
    lines.set(line, [...(lines.get(line) ?? []), relation]);
  }
  for (const alike of lines.values()) {
    const [{ kind, when, isDead, onward = [] }] = alike as [Relation];
    const names = alike.map(({ key, name }) =>
      key.startsWith('question:') ? `Q${key.split(':')[1]}` : name,
    );
    const clauses = [
      `${verbs[kind]} ${listAll(names)}`,
      when,
      isDead && 'which never works: the card is always discarded by then',
      onward.length > 0 && 'which',
    ];
    page.line(clauses.filter(Boolean).join(', '), indent);
    writeByVerb(page, onward, verbs, indent + 2);
  }
}

function writeRelations(page: Page, kase: Case, explanation: Explanation): void {
  const { subject, comesFrom, leadsTo, neededFor, neededForUndecided } = explanation;
  if (['question', 'accusation', 'solution', 'deduction'].includes(subject.kind)) return;
  if (comesFrom.some(({ kind }) => COMES_FROM[kind])) page.heading('Comes from');
  writeByVerb(page, comesFrom, COMES_FROM);
  if (explanation.holds || (explanation.stock && leadsTo.length === 0)) return;
  page.heading('Leads to');
  writeByVerb(page, leadsTo, LEADS_TO);
  const names = (keys: string[]) =>
    listAll(keys.map((key) => subjectAt(kase, key).number ?? 'the accusation'));
  if (neededFor.length > 0) page.line(`Without it no play has the evidence of ${names(neededFor)}.`);
  else if (leadsTo.length === 0)
    page.line(`No other card, fact or question${explanation.isCarried ? ' of this case' : ''}.`);
  if (neededForUndecided.length > 0) {
    page.line(`Undecided whether it is needed for ${names(neededForUndecided)}. ${RAISE_LIMIT}`);
  }
}

function writeDoors(page: Page, { shutBy, shutByUndecided }: Explanation): void {
  page.heading('Can be shut by');
  for (const { reason, play, carried } of shutBy) {
    page.line(reason);
    if (carried) page.line(`carried: ${carried.join(', ')}`, 4);
    page.line(`play: ${play.join(', ')}`, 4);
  }
  if (shutByUndecided.length > 0) page.line(`Undecided: ${shutByUndecided.join(', ')}. ${RAISE_LIMIT}`);
  else if (shutBy.length === 0) page.line('Nothing: no move soft-locks it.');
}
