// A diff as Markdown for a pull request.
import { forMarkdown } from '../../diagnostics/render/escape.js';
import type { CaseDiff } from './results.js';
import { headlineOf, sectionsOf } from './wording.js';

export function diffAsMarkdown(diffs: CaseDiff[]): string {
  const blocks = diffs.flatMap((diff) => [
    `### ${forMarkdown(headlineOf(diff))}`,
    ...sectionsOf(diff).flatMap(({ heading, lines }) => [
      `**${heading}**`,
      lines.map((line) => `- ${forMarkdown(line)}`).join('\n'),
    ]),
  ]);
  return `${blocks.join('\n\n')}\n`;
}
