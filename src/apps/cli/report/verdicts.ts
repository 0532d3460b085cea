// What `analyze` shows a person: a row for each card, then the solution.
import { forOneLine } from '../../../diagnostics/render/escape.js';
import { type Colours, playLines } from '../../../diagnostics/render/text.js';
import type { Case } from '../../../model/bundle.js';
import { byNumber } from '../../../model/cards.js';
import type { CaseAnalysis, Verdict } from '../../../prove/verdict.js';
import { aligned } from '../columns.js';

const HEADINGS = ['Number', 'Card', 'Kind', 'Reachable', 'Par', 'Soft-locked by'];
const MOST_BLAMED = 4;

export function verdictTable(
  analysis: CaseAnalysis,
  kase: Case,
  { bold, dim, red, yellow }: Colours,
): string {
  const cards = analysis.cards.filter((card) => card.reachable !== undefined).sort(byNumber);
  const rows = cards.map((card) => [card.number, forOneLine(card.id), card.kind, ...cellsOf(card)]);
  const hasSolution = kase.questions.length > 0 || kase.accusation !== undefined;
  if (hasSolution) rows.push(['', 'The solution', '', ...cellsOf(analysis.solution)]);

  const paint = (line: string, { reachable }: Partial<Verdict>) => {
    if (reachable === true) return line;
    return reachable ? yellow(line) : red(line);
  };
  const [heading = '', ...lines] = aligned([HEADINGS, ...rows]).map((line) => `  ${line}`);
  return [
    bold(forOneLine(`Verdicts for ${kase.title} (${kase.id})`)),
    dim(heading),
    ...lines.map((line, index) => paint(line, cards[index] ?? analysis.solution)),
    ...(hasSolution ? solutionLines(analysis, kase) : []),
    '\n',
  ].join('\n');
}

function cellsOf({ reachable, par, softLocks = [], softLocksComplete }: Partial<Verdict>): string[] {
  const blamed = [...new Set(softLocks.map(({ by }) => forOneLine(by)))];
  const more = blamed.length - MOST_BLAMED;
  const shown = [
    ...blamed.slice(0, MOST_BLAMED),
    ...(more > 0 ? [`${more} more`] : []),
    ...(softLocksComplete ? [] : [blamed.length > 0 ? 'others undecided' : 'undecided']),
  ];
  const answer = reachable === 'undecided' ? reachable : reachable ? 'yes' : 'no';
  return [answer, String(par ?? '-'), shown.join(', ')];
}

function solutionLines({ solution, bestScore }: CaseAnalysis, kase: Case): string[] {
  const total = kase.questions.reduce((sum, { points }) => sum + points, 0);
  const score = bestScore === 'undecided' ? bestScore : `${bestScore} of ${total}`;
  const label = solution.par === 'undecided' ? 'A play that solves it:' : 'A cheapest solution:';
  return [
    '',
    ...(kase.questions.length > 0 ? [`  Best score: ${score}`] : []),
    ...(solution.play ? [`  ${label} ${playLines(solution.play).join('\n    ')}`] : []),
  ];
}
