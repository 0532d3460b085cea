// Which of the sheets that players use differ. A new code changes no card, but leaves the old index wrong.
import type { Case } from '../../model/bundle.js';
import { dressOf } from '../../model/look.js';
import { DEFAULT_OPTIONS } from '../print/options.js';
import { asShown } from '../print/print-of.js';
import { pagesOf } from '../print/sheets/components.js';
import { lookUpsJob } from '../print/sheets/look-ups.js';

/** What each file is made from. Undefined if the case has no such file. */
const SHEETS: Record<string, (kase: Case) => unknown> = {
  'table.pdf': (model) => [
    pagesOf({ model, inPack: true, options: DEFAULT_OPTIONS }, undefined),
    model.accusation?.labyrinth,
  ],
  'look-ups.pdf': (kase) => lookUpsJob(kase, DEFAULT_OPTIONS),
};

/** By the names under which `print` writes them. */
export function sheetsToReprint(before: Case | undefined, after: Case): string[] {
  return Object.entries(SHEETS).flatMap(([file, contentOf]) => {
    const content = contentOf(after);
    const isSame = before && printOf(before, contentOf(before)) === printOf(after, content);
    return content && !isSame ? file : [];
  });
}

function printOf(kase: Case, content: unknown): string {
  const { theme, fonts } = dressOf(kase);
  return JSON.stringify([theme, fonts, content], asShown);
}
