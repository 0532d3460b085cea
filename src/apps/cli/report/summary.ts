// The lines with which a check ends: how much was found, then one line for each case and language.
import type { CaseSummary, Report } from '../../../check/report.js';
import type { Translation } from '../../../compile/translate/summary.js';
import { forOneLine } from '../../../diagnostics/render/escape.js';
import type { Colours } from '../../../diagnostics/render/text.js';
import { count } from '../terminal.js';
import type { BuiltBundle, Outcome } from './reporter.js';
import { describeTranslation } from './translations.js';

export class Summary {
  private readonly found = { error: 0, warning: 0, note: 0 };
  private readonly caseLines: string[] = [];

  constructor(private readonly colours: Colours) {}

  add({ diagnostics, summaries }: Report, translations: Translation[]): void {
    const { bold, red, green } = this.colours;
    for (const { severity } of diagnostics) this.found[severity] += 1;
    const faulty = new Set(diagnostics.filter((one) => one.severity === 'error').map((one) => one.case));
    for (const summary of summaries) {
      const paint = faulty.delete(summary.id) ? red : green;
      this.caseLines.push(`${bold(paint(forOneLine(summary.id)))}: ${figuresOf(summary)}`);
    }
    for (const id of faulty) {
      if (id) this.caseLines.push(`${bold(red(forOneLine(id)))}: not proved, because its files have errors`);
    }
    this.caseLines.push(...translations.map((one) => `  ${describeTranslation(one)}`));
  }

  text({ ok, bundles }: Outcome): string {
    const lines = [...this.totals(ok), ...this.caseLines, ...(bundles?.map(builtLine) ?? [])];
    if (bundles?.length === 0) lines.push('Nothing was built.');
    return lines.map((line) => `${line}\n`).join('');
  }

  private totals(ok: boolean): string[] {
    const present = Object.entries(this.found).filter(([, amount]) => amount > 0);
    if (present.length === 0) return [];
    const found = present.map(([severity, amount]) => count(amount, severity)).join(', ');
    const strict = !ok && this.found.error === 0 ? ' With --strict, a warning fails.' : '';
    return [`Found ${found}.${strict}`];
  }
}

function figuresOf(summary: CaseSummary): string {
  const { cards, investigationCards, reachable, softLocks, undecided } = summary;
  return [
    count(cards, 'card'),
    `${reachable} of ${investigationCards} reachable`,
    parOf(summary),
    softLocks === 0 && undecided === 0 ? 'no soft-locks' : count(softLocks, 'soft-lock'),
    ...expectationsOf(summary),
    ...(undecided > 0 ? [`${undecided} undecided`] : []),
  ].join(', ');
}

function expectationsOf({ expectations }: CaseSummary): string[] {
  if (!expectations) return [];
  const met = expectations.filter((one) => one.met === true).length;
  return [`${met} of ${count(expectations.length, 'expectation')} met`];
}

function parOf({ hasSolution, isPartlyUnsolvable, par, actions, hours }: CaseSummary): string {
  if (!hasSolution) return 'no solution yet';
  if (isPartlyUnsolvable) return 'unsolvable after some plays of earlier cases';
  if (par === null) return 'unsolvable';
  if (par === 'undecided') return 'par undecided';
  if (hours === 0) return actions === null ? `par ${par}` : `par ${par} of ${count(actions, 'action')}`;
  if (actions === null) return `par ${count(par, 'visit')} in ${count(hours, 'hour')}`;
  // With both, par adds visits to actions, so it is not a part of either.
  return `par ${par} with ${count(actions, 'action')} and ${count(hours, 'hour')}`;
}

function builtLine({ id, folder, cases, files }: BuiltBundle): string {
  return forOneLine(
    `Built ${id} in ${folder}: ${count(cases.length, 'case')}, ${count(files.length, 'file')}.`,
  );
}
