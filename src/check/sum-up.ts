// Many cards can do one and the same harm, such as by spending the same token. A proof has a finding for
// each, so that `allow` works card by card, and the report shows those that are left as one.
import type { Severity } from '../diagnostics/catalogue/entry.js';
import type { Case } from '../model/bundle.js';
import type { Finding } from './finding.js';
import { countOf, listCards } from './phrases.js';

const WORST_FIRST: (Severity | undefined)[] = ['error', 'warning', 'note'];

export function summedUp(kase: Case, findings: Finding[]): Finding[] {
  const groups = new Map<unknown, Finding[]>();
  for (const finding of findings) {
    const key = finding.alike?.key ?? finding;
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(finding);
  }
  return [...groups.values()].flatMap((group) => {
    const [worst, ...others] = group.sort(
      (a, b) => WORST_FIRST.indexOf(a.severity) - WORST_FIRST.indexOf(b.severity),
    );
    return worst?.alike && others.length > 0
      ? together(kase, worst, worst.alike.deed, others)
      : (worst ?? []);
  });
}

function together(kase: Case, worst: Finding, deed: string, others: Finding[]): Finding {
  const cards = others.map(({ subject }) => subject);
  return {
    ...worst,
    message: `${worst.message} ${countOf(others.length, 'other card')} can ${deed}: ${listCards(kase, cards)}.`,
  };
}
