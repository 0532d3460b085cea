// The parts of an explanation that only some subjects have, as text.

import { namesIn } from '../../../check/conditions.js';
import { listCards, listOf, quote } from '../../../check/phrases.js';
import { describeCount } from '../../../insight/links.js';
import type { Explanation } from '../../../insight/results.js';
import { labelOf } from '../../../insight/subjects.js';
import type { Case } from '../../../model/bundle.js';
import type { Page } from './page.js';

export function writeParticulars(page: Page, kase: Case, explanation: Explanation): void {
  const { subject, stock, counts = [], carriedFrom, foundBy, mentions, holds } = explanation;
  if (stock) {
    const { start, supply, least, most } = stock;
    page.line(`Players start with ${start}, and its supply is ${supply}.`);
    page.line(`The fewest that a play holds: ${least ?? 'undecided'}. The most: ${most ?? 'undecided'}.`);
  }
  if (kase.endsWhen && namesIn(kase.endsWhen).includes(subject.id ?? '')) {
    page.line(`The investigation ends when ${quote(kase, kase.endsWhen)}.`);
  }
  if (carriedFrom) page.line(`It can be carried in from ${listOf(carriedFrom, 'or')}.`);
  else if (explanation.isCarried) page.line('The pack carries it on to its later cases.');
  if (foundBy) writeFinding(page, kase, foundBy);
  if (counts.length > 0) page.heading(stock ? 'Changed by' : 'Discs and tokens');
  for (const count of counts)
    page.line(stock ? `${count.name} ${describeCount(count)}` : describeCount(count));
  if (mentions) {
    page.heading('Mentioned in');
    const names = mentions.map(({ name }) => name);
    page.line(listOf(names, 'and', names.length) || 'No text of this case.');
  }
  if (holds) {
    page.heading('Holds');
    const verdictOn = (par: Explanation['par']) => (par === null ? 'unreachable' : `par ${par}`);
    const rows = holds.map((card) => [card.time ?? '', verdictOn(card.par), labelOf(card)]);
    page.table('lll', rows);
  }
}

function writeFinding(
  page: Page,
  kase: Case,
  { code, pair, evidence }: NonNullable<Explanation['foundBy']>,
): void {
  page.heading('Found by');
  const codes = code?.map((one) => `"${one}"`);
  if (codes) page.line(`the code ${listOf(codes, 'or')}`);
  if (pair) page.line(`combining ${listCards(kase, pair)}`);
  if (evidence) page.line(`Players can know it once they have ${evidence}.`);
}
