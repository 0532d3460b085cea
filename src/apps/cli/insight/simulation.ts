// A simulation as text: one column for each player.

import type { Figures, Loss, Simulation } from '../../../insight/results.js';
import { describeMove } from '../../../insight/simulate/group-words.js';
import { percent } from '../../../insight/simulate/percent.js';
import type { Playtests } from '../../../insight/simulate/playtests.js';
import { evidenceSubjects, labelOf } from '../../../insight/subjects.js';
import type { Case } from '../../../model/bundle.js';
import { count } from '../terminal.js';
import { writePlaytests } from './games.js';
import { Page } from './page.js';

const MOST_LOSSES = 10;

/** A simulated player, or the real groups. */
interface Column {
  name: string;
  figures: Figures;
  share: (plays: number) => string;
}

function columnsOf({ plays, players }: Simulation, playtests?: Playtests): Column[] {
  const simulated = players.map((figures): Column => {
    return { name: figures.player, figures, share: (part) => percent(part, plays) };
  });
  if (!playtests?.finished) return simulated;
  const { figures, finished } = playtests;
  return [...simulated, { name: 'groups', figures, share: (part) => `${part} of ${finished}` }];
}

export function printSimulation(kase: Case, simulation: Simulation, playtests?: Playtests): void {
  const { plays, seed, solvable, totalPoints } = simulation;
  const columns = columnsOf(simulation, playtests);
  const players = columns.map(({ figures }) => figures);
  const page = new Page();
  const row = (label: string, playsOf: (figures: Figures) => number | undefined) => [
    ...columns.map(({ figures, share }) => share(playsOf(figures) ?? 0)),
    label,
  ];
  const section = (heading: string, rows: string[][]) => {
    if (rows.length === 0) return;
    page.heading(heading);
    page.table(`${'r'.repeat(columns.length)}l`, [columns.map(({ name }) => name), ...rows]);
  };

  page.title(`${kase.title}: ${count(plays, 'play')} by each player, seed ${seed}`);
  page.line('"random" reads any card that it can. "leads" prefers what is new, unlocked or mentioned.');
  if (playtests?.finished) page.line('"groups" counts the real groups that finished the investigation.');
  if (solvable === null) page.line('The case has no solution yet, so only the cards are counted.');
  if (solvable === false)
    page.line('No play can solve the case. "casewright explain PATH solution" says why.');
  if (solvable !== null) {
    section('Ended with the evidence', [
      row('All of it: solved', ({ solved }) => solved),
      ...evidenceSubjects(kase).map((one, i) => row(labelOf(one), ({ evidence }) => evidence[i]?.plays)),
    ]);
  }
  if (totalPoints > 0) {
    const seen = new Set(players.flatMap(({ scores }) => scores.map(({ points }) => points)));
    const playsWith = (points: number) => (figures: Figures) =>
      figures.scores.find((score) => score.points === points)?.plays;
    const penalty = kase.penalty ? ', less the penalty' : '';
    section(`Score that the evidence supports, out of ${totalPoints}${penalty}`, [
      ...[...seen].sort((a, b) => b - a).map((points) => row(count(points, 'point'), playsWith(points))),
      [...players.map(({ meanScore }) => meanScore.toFixed(1)), 'mean'],
    ]);
  }
  section(
    'Lost the solution at',
    lossRows(kase, players).map(([label, playsOf]) => row(label, playsOf)),
  );
  const cards = players[0]?.cards ?? [];
  section(
    'Read',
    cards.map((card, i) => row(labelOf(card), (figures) => figures.cards[i]?.plays)),
  );
  if (playtests) writePlaytests(page, kase, playtests);
  page.print();
}

type LossRow = [label: string, playsOf: (figures: Figures) => number];

function lossRows(kase: Case, players: Figures[]): LossRow[] {
  const sum = (losses: Loss[], field: 'plays' | 'softLocks' = 'plays') =>
    losses.reduce((total, loss) => total + loss[field], 0);
  const byMove = new Map<string, Loss[]>();
  for (const loss of players.flatMap(({ losses }) => losses)) {
    const move = describeMove(kase, loss);
    byMove.set(move, [...(byMove.get(move) ?? []), loss]);
  }
  const ranked = [...byMove].sort(([, a], [, b]) => sum(b) - sum(a));
  const rowOf = (label: string, losses: Loss[]): LossRow => [
    label,
    (figures) => sum(figures.losses.filter((loss) => losses.includes(loss))),
  ];
  const rows = ranked.slice(0, MOST_LOSSES).map(([move, losses]) => {
    const locks = sum(losses, 'softLocks');
    const cause =
      locks === sum(losses) ? ': a soft-lock' : `: a soft-lock in ${percent(locks, sum(losses))} of these`;
    return rowOf(locks > 0 ? move + cause : move, losses);
  });
  const rest = ranked.slice(MOST_LOSSES).map(([, losses]) => losses);
  if (rest.length > 0) rows.push(rowOf(count(rest.length, 'other move'), rest.flat()));
  if (players.some(({ lostBefore }) => lostBefore)) {
    rows.push(['the start: the facts carried in leave no way to it', (one) => one.lostBefore ?? 0]);
  }
  if (players.some(({ lossesUndecided }) => lossesUndecided > 0)) {
    rows.push(['undecided: the search reached its limit; --limit raises it', (one) => one.lossesUndecided]);
  }
  return rows;
}
